// Shows a scene: `host FILE.qml`, or inside widgets `host FILE.qml widget|container`.
#include "models.h"

#include <QApplication>
#include <QLineEdit>
#include <QQmlApplicationEngine>
#include <QQuickView>
#include <QQuickWidget>
#include <QVBoxLayout>

static int showInWidgets(int argc, char **argv, const QUrl &scene) {
    QApplication app(argc, argv);
    QWidget *embedded = nullptr;
    if (qstrcmp(argv[2], "widget") == 0) {
        auto *widget = new QQuickWidget(scene);
        widget->setResizeMode(QQuickWidget::SizeRootObjectToView);
        embedded = widget;
    } else {
        auto *view = new QQuickView(scene);
        view->setResizeMode(QQuickView::SizeRootObjectToView);
        embedded = QWidget::createWindowContainer(view);
    }
    embedded->setObjectName("embedded");
    embedded->setFixedSize(300, 300);

    QWidget window;
    window.setWindowTitle("Outer");
    auto *field = new QLineEdit;
    field->setPlaceholderText("Outside");
    auto *layout = new QVBoxLayout(&window);
    layout->addWidget(field);
    layout->addSpacing(40);
    layout->addWidget(embedded);
    window.move(200, 100);
    window.show();
    return app.exec();
}

int main(int argc, char **argv) {
    qmlRegisterType<Grid>("Models", 1, 0, "GridModel");
    qmlRegisterType<Files>("Models", 1, 0, "FilesModel");
    const QUrl scene = QUrl::fromLocalFile(argv[1]);
    if (argc > 2)
        return showInWidgets(argc, argv, scene);
    QGuiApplication app(argc, argv);
    app.setOrganizationName("qtpw");
    QQmlApplicationEngine engine(scene);
    return engine.rootObjects().isEmpty() ? 1 : app.exec();
}
