// An app that makes itself at home on Windows, and has several ways to end. Its argument is its title.
#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QStandardPaths>
#include <qt_windows.h>

#include <cstdio>

void writeToNowhere() {
    *static_cast<volatile int *>(nullptr) = 1;
}

void sleepForever() {
    Sleep(INFINITE);
}

int main(int argc, char **argv) {
    if (argc > 1 && argv[1] == QByteArray("--daemon"))
        sleepForever();
    QApplication app(argc, argv);
    QWidget window;
    window.setWindowTitle(app.arguments().value(1, "Tenant"));
    auto *form = new QFormLayout(&window);
    const auto addLabel = [&](const char *id, const QString &text) {
        auto *label = new QLabel(text);
        label->setObjectName(id);
        form->addRow(label);
        return label;
    };
    const auto addButton = [&](const char *text, auto action) {
        auto *button = new QPushButton(text);
        QObject::connect(button, &QPushButton::clicked, action);
        form->addRow(button);
    };

    auto *name = new QLineEdit;
    form->addRow("Name", name);
    form->addRow(new QCheckBox("Agree"));
    QLabel *total = addLabel("total", "0");
    addButton("Add", [=] { total->setNum(total->text().toInt() + 1); });

    QSettings registry("qtpw-tests", "tenant"),
        file(QSettings::IniFormat, QSettings::UserScope, "qtpw-tests", "tenant");
    addLabel("saved", registry.value("name", "-").toString() + ' ' + file.value("name", "-").toString());
    addButton("Save", [&] {
        for (QSettings *settings : {&registry, &file}) {
            settings->clear();
            settings->setValue("name", name->text());
            settings->sync();
        }
    });
    addButton("Save by hand", [&] {
        RegSetKeyValueW(HKEY_CURRENT_USER, L"Software\\qtpw-tests-by-hand", L"name", REG_SZ, name->text().utf16(),
                        DWORD(2 * name->text().size() + 2));
    });
    addLabel("home", QDir::homePath());
    addLabel("temp", QDir::tempPath());
    addLabel("variable", QDir::fromNativeSeparators(qEnvironmentVariable("APPDATA")));
    addLabel("roaming", QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
    addLabel("local", QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation));
    addLabel("documents", QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    addLabel("number", QLocale().toString(1234.5));
    const QSize screen = app.primaryScreen()->size();
    addLabel("screen", QString("%1x%2 %3").arg(screen.width()).arg(screen.height()).arg(app.platformName()));

    QLabel *daemon = addLabel("daemon", "none");
    addButton("Spawn", [=] {
        qint64 pid = 0;
        QProcess::startDetached(QApplication::applicationFilePath(), {"--daemon"}, {}, &pid);
        daemon->setText(QString::number(pid));
    });
    addButton("Crash", [] {
        std::puts("last words");
        writeToNowhere();
    });
    addButton("Abort", [] { std::abort(); });
    addButton("Fatal", [] { qFatal("no way on"); });
    addButton("Freeze", [] { sleepForever(); });
    addButton("Exit", [] { QApplication::exit(7); });
    window.show();
    return app.exec();
}
