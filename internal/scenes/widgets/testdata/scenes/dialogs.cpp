#include "scene.h"

static Scene nestedDialogs("nested-dialogs", [] {
    add(button("Settings", [] {
        QDialog dialog(mainWindow());
        dialog.setWindowTitle("Settings");
        (new QVBoxLayout(&dialog))->addWidget(button("Reset", [&] {
            if (QMessageBox::question(&dialog, "Reset", "Reset <b>all</b> settings?") == QMessageBox::Yes)
                dialog.accept();
        }));
        note(dialog.exec() ? "accepted" : "rejected");
    }));
    add(button("Behind"));
});

static Scene login("login", [] {
    QSplashScreen splash(plainIcon().pixmap(16).scaled(300, 200));
    splash.show();
    splash.showMessage("Loading plugins");
    while (splash.isVisible())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    note("hello " + QInputDialog::getText(nullptr, "Sign In", "User:"));
});

static Scene standardDialogs("standard-dialogs", [] {
    const auto noteNames = [](const QStringList &paths) {
        for (const QString &path : paths)
            note(QFileInfo(path).fileName());
    };
    add(button("Save", [=] { noteNames({QFileDialog::getSaveFileName(mainWindow(), "Save")}); }));
    add(button("Open", [=] { noteNames({QFileDialog::getOpenFileName(mainWindow(), "Open")}); }));
    add(button("Import", [=] { noteNames(QFileDialog::getOpenFileNames(mainWindow(), "Import")); }));
    add(button("Folder", [=] { noteNames({QFileDialog::getExistingDirectory(mainWindow(), "Folder")}); }));
    add(button("Colour", [] { note(QColorDialog::getColor(Qt::white, mainWindow(), "Colour").name()); }));
    add(button("Font", [] { note(QString::number(QFontDialog::getFont(nullptr, mainWindow()).pointSize())); }));
});

static Scene wizard("wizard", [] {
    auto *wizard = new QWizard(mainWindow());
    wizard->setWindowTitle("Setup");
    auto *name = new QLineEdit;
    for (const char *title : {"Account", "Summary"}) {
        auto *page = new QWizardPage;
        page->setTitle(title);
        wizard->addPage(page);
    }
    (new QFormLayout(wizard->page(0)))->addRow("&Name:", name);
    QObject::connect(wizard, &QDialog::accepted, [=] { note("set up " + name->text()); });
    add(button("Set up", [=] { wizard->open(); }));
});

static Scene twoWindows("two-windows", [] {
    add(new QLineEdit, "first");
    add(new QLineEdit, "second");
    auto *other = new QWidget;
    other->setWindowTitle("Other");
    auto *third = new QLineEdit;
    third->setObjectName("third");
    (new QVBoxLayout(other))->addWidget(third);
    other->show();
});
