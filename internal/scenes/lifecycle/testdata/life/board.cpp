// A QML window of a fixed size that tells what screen it is on.
#include <QGuiApplication>
#include <QQmlApplicationEngine>
#include <QQmlContext>

int main(int argc, char **argv) {
    QGuiApplication app(argc, argv);
    QQmlApplicationEngine engine;
    QObject fuse;
    QObject::connect(&fuse, &QObject::objectNameChanged, [] { qFatal("the fuse has blown"); });
    engine.rootContext()->setContextProperty("fuse", &fuse);
    engine.loadData(R"(
        import QtQuick 2.15
        import QtQuick.Window 2.15
        Window {
            title: "Board"; width: 400; height: 300; visible: true
            Text { objectName: "screen"; text: Screen.width + "x" + Screen.height + " at " + Screen.devicePixelRatio }
            function blow() { fuse.objectName = "blown" }
            function spin() { for (;;) {} }
            Text { y: 40; text: "Crash"; MouseArea { anchors.fill: parent; onClicked: blow() } }
            Text { y: 80; text: "Freeze"; MouseArea { anchors.fill: parent; onClicked: spin() } }
            Text {
                objectName: "corner"; text: "far"
                anchors { right: parent.right; bottom: parent.bottom }
                MouseArea { anchors.fill: parent; onClicked: parent.text = "hit" }
            }
        })",
                    QUrl("qrc:/Board.qml"));
    return app.exec();
}
