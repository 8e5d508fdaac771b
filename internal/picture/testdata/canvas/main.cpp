// canvas widgets|quick|embedded|container [gpu]: flat colours at known places, for tests of pictures and traces.
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QQuickView>
#include <QQuickWidget>
#include <QScrollArea>
#include <QThread>
#include <QTimer>

namespace {

class Green : public QOpenGLWidget {
    void paintGL() override {
        context()->functions()->glClearColor(0, 1, 0, 1);
        context()->functions()->glClear(GL_COLOR_BUFFER_BIT);
    }
};

template <class Widget>
Widget *put(Widget *widget, QWidget *parent, const char *name, QRect place) {
    widget->setParent(parent, widget->windowType() == Qt::Popup ? Qt::Popup : Qt::Widget);
    widget->setObjectName(name);
    widget->setGeometry(place);
    return widget;
}

QWidget *flat(QColor color, Qt::WindowFlags flags = {}) {
    auto *widget = new QWidget(nullptr, flags);
    QPalette palette;
    palette.setColor(QPalette::Window, color);
    widget->setPalette(palette);
    widget->setAutoFillBackground(true);
    return widget;
}

void addWidgets(QWidget *top, bool gpu) {
    put(flat(Qt::red), top, "swatch", {22, 32, 40, 30});
    auto *label = put(new QLabel("0"), top, "label", {100, 10, 100, 25});
    put(new QLineEdit, top, "field", {100, 40, 100, 25});
    put(new QPlainTextEdit, top, "notes", {100, 100, 100, 50});
    auto *password = put(new QLineEdit, top, "password", {100, 70, 100, 25});
    password->setEchoMode(QLineEdit::Password);
    QObject::connect(password, &QLineEdit::returnPressed, [=] { qWarning("got %s", qPrintable(password->text())); });

    QWidget *tall = flat(Qt::white);
    tall->resize(50, 1000);
    put(flat(Qt::yellow), tall, "far", {10, 900, 20, 20});
    put(new QScrollArea, top, "scroller", {10, 170, 90, 100})->setWidget(tall);
    if (gpu)
        put(new Green, top, "gpu", {120, 200, 50, 50});

    auto button = [top, y = 10](const char *name, std::function<void()> action) mutable {
        QObject::connect(put(new QPushButton(name), top, name, {300, std::exchange(y, y + 30), 90, 25}),
                         &QPushButton::clicked, action);
    };
    button("count", [=] { label->setNum(label->text().toInt() + 1); });
    button("reveal", [=] { password->setEchoMode(QLineEdit::Normal); });
    button("popup", [=] {
        put(flat(Qt::cyan, Qt::Popup), top, "popped", {top->mapToGlobal(QPoint(380, 280)), QSize(60, 40)})->show();
    });
    button("spin", [=] {
        auto *timer = new QTimer(top);
        QObject::connect(timer, &QTimer::timeout, [=] { label->setNum(label->text().toInt() + 1); });
        timer->start(10);
    });
    button("freeze", [=] {
        top->findChild<QWidget *>("swatch")->hide();
        top->repaint();
        QGuiApplication::sync();
        QThread::sleep(600);
    });
    button("crowd", [=] {
        for (int i = 0; i < 10'000; ++i)
            put(new QLabel(QString::number(i)), top, "", {i % 100 * 40, 400 + i / 100 * 20, 40, 20})->show();
    });
    button("crash", [] { qFatal("the canvas tore"); });
}

} // namespace

int main(int argc, char **argv) {
    QApplication app(argc, argv);
    const QString family = app.arguments().value(1);
    const QUrl scene = QUrl::fromLocalFile(SOURCE_DIR "/scene.qml");
    if (qEnvironmentVariableIsSet("CANVAS_SAYS"))
        printf("variable: %s\n", qgetenv("CANVAS_SAYS").constData());
    puts("stored password: hunter2-stored");
    fflush(stdout);

    if (family == "quick") {
        auto *view = new QQuickView(scene);
        view->setTitle("Canvas");
        view->show();
        return app.exec();
    }
    QWidget *top = flat(Qt::blue);
    top->setWindowTitle("Canvas");
    top->resize(400, 300);
    if (family == "embedded")
        put(new QQuickWidget(scene), top, "host", {0, 0, 400, 300});
    else if (family == "container")
        put(QWidget::createWindowContainer(new QQuickView(scene)), top, "host", {0, 0, 400, 300});
    else
        addWidgets(top, app.arguments().contains("gpu"));
    top->show();
    return app.exec();
}
