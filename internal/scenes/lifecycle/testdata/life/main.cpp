// An app that starts, ends and fails in each way that its arguments and buttons ask for.
#include <QApplication>
#include <QCloseEvent>
#include <QDateTime>
#include <QDialog>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QLocalServer>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSplashScreen>
#include <QVBoxLayout>

#include <csignal>
#include <cstdio>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace ledger {

void corrupt() {
    std::printf("about to write through null\n");
    *static_cast<volatile int *>(nullptr) = 1;
}

int recurse(int depth) {
    return depth < 0 ? 0 : recurse(depth + 1) + 1;
}

void spin() {
    std::printf("about to spin\n");
    for (volatile bool spinning = true; spinning;) {
    }
}

} // namespace ledger

namespace {

bool given(const char *flag) {
    return QCoreApplication::arguments().contains(flag);
}

void reportCrash(int) {
    const char text[] = "the app's own handler ran\n";
    _exit(write(2, text, sizeof text - 1) > 0 ? 70 : 71);
}

class Window : public QWidget {
public:
    Window() {
        setWindowTitle("Life");
        name->setObjectName("name");
        rows->addWidget(name);

        const QSize screen = QGuiApplication::primaryScreen()->size();
        fact("screen", QString("%1x%2 at %3").arg(screen.width()).arg(screen.height()).arg(devicePixelRatioF()));
        fact("platform", QGuiApplication::platformName());
        fact("number", QLocale().toString(1234.5, 'f', 1));
        fact("epoch", QDateTime::fromSecsSinceEpoch(0).toString("hh:mm"));
        fact("folder", QDir::currentPath());
        fact("arguments", QCoreApplication::arguments().mid(1).join('|'));
        QLabel *result = fact("result", "none");

        button("Segfault", ledger::corrupt);
        button("Segfault in a thread", [] { std::thread(ledger::corrupt).join(); });
        button("Overflow", [] { ledger::recurse(0); });
        button("Abort", [] { qFatal("the ledger does not balance"); });
        button("Freeze", ledger::spin);
        button("Flood", [] {
            std::thread([] {
                for (;;)
                    qWarning("%s", QByteArray(200, 'x').constData());
            }).detach();
        });
        button("Hang up", [] {
            for (int socket = 3; socket < 100; ++socket)
                ::shutdown(socket, SHUT_RDWR);
        });
        button("Tell", [this] {
            name->setEchoMode(QLineEdit::Password);
            connect(name, &QLineEdit::textChanged, [](const QString &text) { qWarning("got %s", qPrintable(text)); });
        });
        button("Exit", [] { QCoreApplication::exit(3); });
        button("Greet", [result] { result->setText("hello"); });
        button("Maximize", [this] { showMaximized(); });
        button("Run", [this, result] {
            QProcess shell;
            shell.start("sh", {"-c", name->text()});
            shell.waitForFinished();
            result->setText(QString::fromUtf8(shell.readAllStandardOutput()).trimmed());
        });
    }

private:
    void closeEvent(QCloseEvent *event) override {
        if (given("--prompt") && QMessageBox::question(this, "Life", "Save?") != QMessageBox::Yes)
            return event->ignore();
        if (given("--slow-to-close"))
            std::this_thread::sleep_for(std::chrono::milliseconds(1500));
        if (given("--crash-on-close"))
            ledger::corrupt();
        QSettings().setValue("name", name->text());
    }

    QLabel *fact(const char *id, const QString &text) {
        auto *label = new QLabel(text);
        label->setObjectName(id);
        rows->addWidget(label);
        return label;
    }

    template <typename Action>
    void button(const char *text, Action action) {
        auto *button = new QPushButton(text);
        connect(button, &QPushButton::clicked, action);
        rows->addWidget(button);
    }

    QVBoxLayout *rows = new QVBoxLayout(this);
    QLineEdit *name = new QLineEdit(QSettings().value("name").toString());
};

// Shows until it is clicked, without an event loop of its own.
void showSplash() {
    QPixmap picture(200, 100);
    picture.fill(Qt::white);
    QSplashScreen splash(picture);
    splash.setWindowTitle("Loading");
    splash.show();
    while (splash.isVisible())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

bool logIn() {
    QDialog dialog;
    dialog.setWindowTitle("Log in");
    auto *password = new QLineEdit;
    password->setPlaceholderText("Password");
    auto *enter = new QPushButton("Enter");
    QObject::connect(enter, &QPushButton::clicked, &dialog, &QDialog::accept);
    auto *rows = new QVBoxLayout(&dialog);
    rows->addWidget(password);
    rows->addWidget(enter);
    return dialog.exec() == QDialog::Accepted && password->text() == "sesame";
}

} // namespace

int main(int argc, char **argv) {
    if (argc > 1 && QByteArray(argv[1]) == "--probe")
        QGuiApplication(argc, argv).screens();
    QApplication app(argc, argv);
    app.setOrganizationName("qtpw");
    app.setApplicationName("life");

    if (given("--own-handler"))
        std::signal(SIGSEGV, reportCrash);
    if (given("--exit")) {
        qWarning("no licence file");
        return 4;
    }
    if (given("--crash"))
        ledger::corrupt();
    if (given("--freeze"))
        ledger::spin();
    QLocalServer firstInstance;
    if (given("--single") && !firstInstance.listen("life-single-instance")) {
        qWarning("already running: %s", qPrintable(firstInstance.errorString()));
        return 5;
    }
    if (given("--windowless"))
        return app.exec();
    if (given("--splash"))
        showSplash();
    if (given("--login") && !logIn())
        return 6;

    Window window;
    window.show();
    return app.exec();
}
