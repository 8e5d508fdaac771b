// A QML window of a fixed size that tells what screen it is on.
#include <QGuiApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv) {
    QGuiApplication app(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData(R"(
        import QtQuick 2.15
        import QtQuick.Window 2.15
        Window {
            title: "Board"; width: 400; height: 300; visible: true
            Text { objectName: "screen"; text: Screen.width + "x" + Screen.height + " at " + Screen.devicePixelRatio }
            Text {
                objectName: "corner"; text: "far"
                anchors { right: parent.right; bottom: parent.bottom }
                MouseArea { anchors.fill: parent; onClicked: parent.text = "hit" }
            }
        })");
    return app.exec();
}
