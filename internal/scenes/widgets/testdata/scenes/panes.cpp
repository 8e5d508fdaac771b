#include "scene.h"

static Scene tabs("tabs", [] {
    auto *tabs = add(new QTabWidget);
    tabs->setTabsClosable(true);
    for (int i = 0; i < 40; ++i)
        tabs->addTab(button("Apply", [=] { note(QString("applied %1").arg(i)); }), QString("&Page %1").arg(i));
    tabs->setTabEnabled(1, false);
    QObject::connect(tabs, &QTabWidget::tabCloseRequested, [=](int i) { tabs->removeTab(i); });
});

static Scene sideTabs("side-tabs", [] {
    auto *tabs = add(new QTabWidget);
    tabs->setTabPosition(QTabWidget::West);
    for (int i = 0; i < 30; ++i)
        tabs->addTab(new QLabel(QString("Side %1").arg(i)), QString("Page %1").arg(i));
});

static Scene docks("docks", [] {
    const auto dock = [](const QString &title) {
        auto *made = new QDockWidget(title);
        made->setWidget(button("Refresh", [=] { note(title); }));
        mainWindow()->addDockWidget(Qt::LeftDockWidgetArea, made);
        return made;
    };
    QDockWidget *files = dock("Files");
    mainWindow()->tabifyDockWidget(files, dock("Outline"));
    dock("Palette")->setFloating(true);
});

static Scene mdi("mdi", [] {
    auto *area = add(new QMdiArea);
    for (const char *title : {"Back", "Front"}) {
        QMdiSubWindow *child = area->addSubWindow(button("Save", [=] { note(title); }));
        child->setWindowTitle(title);
        child->setGeometry(20, 20, 240, 160);
    }
});

static Scene graphics("graphics", [] {
    auto *scene = new QGraphicsScene(0, 0, 3000, 3000, mainWindow());
    const auto shape = [](QAbstractGraphicsShapeItem *item, const char *name, QPointF place) {
        item->setToolTip(name);
        item->setPos(place);
        item->setFlags(QGraphicsItem::ItemIsMovable | QGraphicsItem::ItemIsSelectable);
        return item;
    };
    QGraphicsItem *box = shape(scene->addRect(0, 0, 60, 40), "Box", {20, 20});
    (new QGraphicsSimpleTextItem("Start", box))->setPos(10, 10);
    shape(scene->addRect(0, 0, 60, 40), "Goal", {220, 120})->setZValue(-1);
    shape(scene->addRect(0, 0, 20, 20), "Buried", {330, 30});
    shape(scene->addRect(0, 0, 60, 60), "Lid", {310, 10});
    shape(scene->addEllipse(0, 0, 40, 40), "Far", {2800, 2800});
    QPainterPath ring;
    ring.addEllipse(0, 0, 80, 80);
    ring.addEllipse(12, 12, 56, 56);
    shape(scene->addPath(ring), "Ring", {20, 100});
    QGraphicsTextItem *caption = scene->addText("Caption");
    caption->setTextInteractionFlags(Qt::TextEditorInteraction);
    caption->setObjectName("caption");
    caption->setPos(120, 20);

    auto *form = new QFormLayout(new QWidget);
    form->addRow("Name", new QLineEdit);
    auto *size = new QComboBox;
    size->addItems({"Small", "Large"});
    form->addRow("Size", size);
    form->addRow(button("Inside"));
    QGraphicsProxyWidget *proxy = scene->addWidget(form->parentWidget());
    proxy->setPos(900, 700);
    proxy->setRotation(20);

    auto *view = add(new QGraphicsView(scene));
    view->scale(1.25, 1.25);
    view->centerOn(0, 0);
});

static Scene changingTabs("changing-tabs", [] {
    auto *outer = add(new QTabWidget, "outer");
    outer->setTabPosition(QTabWidget::South);
    auto *inner = new QTabWidget;
    inner->addTab(new QLabel("Inner notes"), "Notes");
    outer->addTab(inner, "Nested");
    outer->addTab(new QLabel("Outer notes"), "Notes");
    outer->addTab(new QLabel("First draft"), "Untitled");
    outer->addTab(new QLabel("Second draft"), "Untitled");
    outer->addTab(new QDialog, "Embedded");
    auto *bare = add(new QTabBar, "bare");
    for (const char *text : {"Red", "Green", "Blue"})
        bare->addTab(text);
    auto *table = add(new QTableWidget(0, 3));
    table->setHorizontalHeaderLabels({"Name", "City", "Age"});
    add(button("Remove", [=] {
        outer->removeTab(2);
        bare->removeTab(0);
        table->removeColumn(0);
    }));
});
