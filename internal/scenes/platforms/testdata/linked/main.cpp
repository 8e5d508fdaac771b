// The desk, and beside it a window of Qt Quick.
#include "../desk/desk.h"

#include <QApplication>
#include <QQmlApplicationEngine>

int main(int argc, char **argv) {
    QApplication app(argc, argv);
    QQmlApplicationEngine engine;
    engine.loadData(R"(
        import QtQuick 2.15
        import QtQuick.Window 2.15
        Window {
            title: "Board"; visible: true; x: 600; width: 120; height: 100
            ListView {
                anchors.fill: parent; model: 500; reuseItems: true
                delegate: Text { text: "row " + index; TapHandler { onTapped: parent.Window.window.title = parent.text } }
            }
        })");
    Desk desk;
    desk.show();
    return app.exec();
}
