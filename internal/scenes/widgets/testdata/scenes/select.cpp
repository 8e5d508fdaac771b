#include "scene.h"

static Scene selecting("selecting", [] {
    auto *box = add(new QToolBox, "box");
    box->addItem(button("Colours"), "Shapes");
    box->addItem(new QLabel("Red"), "&Colours");

    auto *list = add(new QListWidget, "toggling");
    list->addItems({"Wash", "Cook"});
    list->setSelectionMode(QAbstractItemView::MultiSelection);

    auto *tabs = add(new QTabBar, "stubborn");
    tabs->addTab("Free");
    tabs->addTab("Paid");
    QObject::connect(tabs, &QTabBar::currentChanged, [=] { tabs->setCurrentIndex(0); });
});
