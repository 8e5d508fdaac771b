#include "scene.h"

static Scene menus("menus", [] {
    QMenu *file = mainWindow()->menuBar()->addMenu("&File");
    QAction *open = action("&Open…");
    open->setShortcut(QKeySequence::Open);
    file->addAction(open);
    QMenu *recent = file->addMenu("&Recent");
    QObject::connect(recent, &QMenu::aboutToShow, [=] {
        recent->clear();
        for (const char *name : {"a.txt", "b.txt"})
            QObject::connect(recent->addAction(name), &QAction::triggered, [=] { note(name); });
    });
    file->addSeparator();
    file->addAction("Print")->setEnabled(false);
    mainWindow()->menuBar()->addMenu("&View")->addAction("Word Wrap")->setCheckable(true);
    QMenu *many = mainWindow()->menuBar()->addMenu("Many");
    for (int i = 0; i < 90; ++i)
        many->addAction(action(QString("Choice %1").arg(i)));
    for (int i = 0; i < 15; ++i)
        mainWindow()->menuBar()->addMenu(QString("Extra %1").arg(i))->addAction(action(QString("Thing %1").arg(i)));

    const auto menuOf = [](const char *entry) {
        auto *menu = new QMenu(mainWindow());
        menu->addAction(action(entry));
        return menu;
    };
    auto *instant = add(new QToolButton);
    instant->setText("Share");
    instant->setPopupMode(QToolButton::InstantPopup);
    instant->setMenu(menuOf("By mail"));
    auto *split = add(new QToolButton);
    split->setDefaultAction(action("Run"));
    split->setPopupMode(QToolButton::MenuButtonPopup);
    split->setMenu(menuOf("Debug"));
    auto *held = add(new QToolButton);
    held->setDefaultAction(action("Back"));
    held->addAction(action("First page"));
    add(new QPushButton("Export"))->setMenu(menuOf("As PDF"));
    add(new QLineEdit, "field");
});

static Scene toolBars("toolbars", [] {
    const auto crowd = [](QToolBar *bar, const QString &name) {
        for (int i = 0; i < 20; ++i) {
            QAction *entry = action(name.arg(i));
            entry->setObjectName(name.arg(i).remove(' '));
            bar->addAction(entry);
        }
    };
    crowd(mainWindow()->addToolBar("Docked"), "Tool %1");
    crowd(add(new QToolBar("Loose")), "Brush %1");
    add(button("Other"))->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
});

static Scene contextMenu("context-menu", [] {
    auto *table = add(new QTableWidget(3, 2));
    table->setItem(1, 0, new QTableWidgetItem("Ada"));
    table->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(table, &QWidget::customContextMenuRequested, [=](QPoint point) {
        note(QString("menu for row %1").arg(table->rowAt(point.y())));
        QMenu menu;
        menu.addAction(action("Delete"));
        menu.addMenu("Move to")->addAction(action("Archive"));
        menu.exec(table->viewport()->mapToGlobal(point));
    });
});

static Scene tray("tray", [] {
    if (!QSystemTrayIcon::isSystemTrayAvailable())
        qFatal("there is no tray");
    mainWindow()->setProperty("staysHidden", true);
    auto *icon = new QSystemTrayIcon(plainIcon());
    icon->setToolTip("Backup");
    auto *menu = new QMenu;
    QObject::connect(menu->addAction("Show"), &QAction::triggered, mainWindow(), &QWidget::show);
    menu->addMenu("Pause")->addAction(action("For an hour"));
    icon->setContextMenu(menu);
    QObject::connect(icon, &QSystemTrayIcon::activated, [](QSystemTrayIcon::ActivationReason reason) {
        if (reason == QSystemTrayIcon::Trigger)
            note("tray clicked");
        if (reason == QSystemTrayIcon::DoubleClick)
            note("twice");
    });
    icon->show();
});
