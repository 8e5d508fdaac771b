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

// The median over half a second, of five runs at least. `reset` is not timed.
qint64 median(
    const std::function<void()> &work, const std::function<void()> &reset = [] {}) {
    std::vector<qint64> times;
    QElapsedTimer whole, one;
    for (whole.start(); times.size() < 5 || whole.elapsed() < 500;) {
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

QWindow *showWidgets(const QString &scene, int size) {
    QWidget *top = scene == "form" ? new Form : scene == "table" ? new QTableView : new QWidget;
    if (auto *table = qobject_cast<QTableView *>(top))
        table->setModel(new Numbers(size));
    for (int i = 0; scene == "crowd" && i < size; ++i)
        (new QLabel(QStringLiteral("Label %1").arg(i), top))->setGeometry(i % 100 * 80, i / 100 * 20, 80, 20);
    top->resize(800, 600);
    top->show();
    return top->windowHandle();
}

QWindow *showQuick(const QString &scene, int size) {
    auto *engine = new QQmlApplicationEngine(qApp);
    engine->rootContext()->setContextProperty("theStopwatch", new Stopwatch);
    engine->rootContext()->setContextProperty("theCount", size);
    engine->loadData(scene == "form" ? quickForm : quickCrowd);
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
    if (floor == "click")
        return median([=, point = middleOf("button")] { QTest::mouseClick(window, Qt::LeftButton, {}, point); });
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
    if (floor == "find" && quick)
        return median([=] {
            countText<QQuickItem>(quick->contentItem()->childItems(), wanted,
                                  [](QQuickItem *item) { return item->property("text").toString(); });
        });
    if (floor == "find")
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
