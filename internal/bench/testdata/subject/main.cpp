// subject FAMILY SCENE SIZE [FLOOR]: shows a scene; or measures a floor on it, without qtpw, and prints nanoseconds.
// subject echo: sends back what comes in on standard input.
#include "scenes.h"

#include <QApplication>
#include <QBuffer>
#include <QElapsedTimer>
#include <QQmlApplicationEngine>
#include <QQmlContext>
#include <QQuickItem>
#include <QQuickWindow>
#include <QScreen>
#include <QTableView>
#include <QTest>

#include <unistd.h>

namespace {

const QString twentyKeys = "the quick brown fox.";

// The median over a fifth of a second, of five runs at least. `reset` is not timed.
qint64 median(
    const std::function<void()> &work, const std::function<void()> &reset = [] {}) {
    std::vector<qint64> times;
    QElapsedTimer whole, one;
    for (whole.start(); times.size() < 5 || whole.elapsed() < 200;) {
        reset();
        one.start();
        work();
        times.push_back(one.nsecsElapsed());
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

template <class Item>
void countText(const QList<Item *> &items, const QString &text, QString (*textOf)(Item *)) {
    if (std::count_if(items.begin(), items.end(), [&](Item *item) { return textOf(item) == text; }) != 1)
        qFatal("the floor did not find its element");
}

// What findChildren is to widgets.
void collectItems(const QQuickItem *parent, QList<QQuickItem *> &items) {
    for (QQuickItem *item : parent->childItems()) {
        items.append(item);
        collectItems(item, items);
    }
}

// A "crowd" is labels side by side. In "fields" every other one is a text field, and "nest" has ten on each level.
void addLabels(QWidget *parent, const QString &scene, int size) {
    for (int i = 0; i < size; ++i) {
        const QString text = QStringLiteral("Label %1").arg(i);
        QWidget *widget =
            scene == "fields" && i % 2 ? static_cast<QWidget *>(new QLineEdit(parent)) : new QLabel(text, parent);
        widget->setGeometry(i % 100 * 80, i / 100 * 20, 80, 20);
        if (scene == "nest" && i % 10 == 9)
            (parent = new QWidget(parent))->resize(800, 600);
    }
}

QWidget *lowerPart(QWidget *form) {
    auto *part = new QWidget(form);
    part->setGeometry(0, 400, 800, 200);
    return part;
}

QWindow *showWidgets(const QString &scene, int size) {
    const bool form = scene == "form" || scene == "spinner";
    QWidget *top = form ? new Form(scene == "spinner") : scene == "table" ? new QTableView : new QWidget;
    if (auto *table = qobject_cast<QTableView *>(top))
        table->setModel(new Numbers(size));
    else if (size > 0)
        addLabels(form ? lowerPart(top) : top, scene, size);
    top->resize(800, 600);
    top->show();
    return top->windowHandle();
}

QWindow *showQuick(const QString &scene, int size) {
    auto *engine = new QQmlApplicationEngine(qApp);
    engine->rootContext()->setContextProperty("theStopwatch", new Stopwatch);
    engine->rootContext()->setContextProperty("theCount", size);
    engine->rootContext()->setContextProperty("theScene", scene);
    engine->loadData(scene == "form" || scene == "spinner" ? quickForm : quickLabels);
    return qobject_cast<QWindow *>(engine->rootObjects().value(0));
}

qint64 measure(const QString &floor, QWindow *window, int size) {
    auto *quick = qobject_cast<QQuickWindow *>(window);
    QWidget *top = quick ? nullptr : QWidget::find(window->winId());
    QObject *root = quick ? static_cast<QObject *>(quick) : top;
    QObject *field = root->findChild<QObject *>("field");
    const auto clear = [=] { QMetaObject::invokeMethod(field, "clear"); };
    const auto middleOf = [=](const char *name) {
        return quick ? root->findChild<QQuickItem *>(name)->mapToScene({10, 10}).toPoint()
                     : root->findChild<QWidget *>(name)->geometry().center();
    };
    if (floor == "click") {
        const qint64 took =
            median([=, point = middleOf("button")] { QTest::mouseClick(window, Qt::LeftButton, {}, point); });
        if (root->findChild<QObject *>("label")->property("text").toInt() < 5)
            qFatal("the floor missed its button");
        return took;
    }
    if (floor == "grab")
        return median([=] {
            QBuffer file;
            (quick ? window->screen()->grabWindow(window->winId()) : top->grab()).toImage().save(&file, "PNG");
        });
    if (floor == "fill" && !quick)
        return median([=] { QTest::keyClicks(static_cast<QWidget *>(field), twentyKeys); }, clear);
    if (floor == "fill" || floor == "type") {
        QTest::mouseClick(window, Qt::LeftButton, {}, middleOf("field"));
        return median(
            [=] {
                for (const QChar key : twentyKeys)
                    QTest::keyClick(window, key.toLatin1());
            },
            clear);
    }
    const QString wanted = QStringLiteral("Label %1").arg(size * 9 / 10);
    if (quick)
        return median([=] {
            QList<QQuickItem *> items;
            collectItems(quick->contentItem(), items);
            countText<QQuickItem>(items, wanted, [](QQuickItem *item) { return item->property("text").toString(); });
        });
    if (!qobject_cast<QTableView *>(top))
        return median(
            [=] { countText<QLabel>(top->findChildren<QLabel *>(), wanted, [](QLabel *l) { return l->text(); }); });
    const QAbstractItemModel *model = static_cast<QTableView *>(top)->model();
    return median([=] {
        const QString row = QStringLiteral("Row %1").arg(size * 9 / 10);
        int found = 0;
        for (int r = 0; r < size; ++r)
            for (int c = 0; c < 2; ++c)
                found += model->data(model->index(r, c)).toString() == row;
        if (found != 1)
            qFatal("the floor did not find its row");
    });
}

} // namespace

int main(int argc, char **argv) {
    if (argc == 2) {
        char bytes[256];
        for (ssize_t n; (n = read(0, bytes, sizeof bytes)) > 0 && write(0, bytes, size_t(n)) == n;) {
        }
        return 0;
    }
    QApplication app(argc, argv);
    const QStringList args = app.arguments();
    const int size = args[3].toInt();
    QWindow *window = (args[1] == "quick" ? showQuick : showWidgets)(args[2], size);
    if (args.size() < 5)
        return app.exec();
    while (!window->isExposed())
        app.processEvents();
    app.processEvents();
    printf("%lld\n", args[4] == "launch" ? 0 : measure(args[4], window, size));
    fflush(stdout);
    _exit(0);
}
