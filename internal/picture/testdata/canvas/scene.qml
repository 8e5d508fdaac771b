import QtQuick 2.15
import QtQuick.Controls 2.15

Rectangle {
    width: 400; height: 300; color: "blue"

    Rectangle { objectName: "swatch"; x: 22; y: 32; width: 40; height: 30; color: "red" }
    Text { id: label; objectName: "label"; x: 100; y: 10; width: 100; height: 25; text: "0" }
    TextField { objectName: "field"; x: 100; y: 40; width: 100; height: 25 }
    TextField {
        id: password; objectName: "password"; x: 100; y: 70; width: 100; height: 25; echoMode: TextInput.Password
        onAccepted: console.warn("got", text)
    }
    TextEdit {
        objectName: "notes"; x: 100; y: 100; width: 100; height: 50
        cursorDelegate: Rectangle { width: 2; color: "white" }
    }
    Flickable {
        x: 10; y: 170; width: 90; height: 100; contentHeight: 1000; clip: true
        Rectangle { objectName: "far"; x: 10; y: 900; width: 20; height: 20; color: "yellow" }
    }
    Rectangle { id: green; width: 50; height: 50; color: "lime"; visible: false }
    ShaderEffect {
        objectName: "gpu"; x: 120; y: 200; width: 50; height: 50; visible: Qt.application.arguments.indexOf("gpu") > 0
        property var source: ShaderEffectSource { sourceItem: green }
    }
    Timer { id: spinner; interval: 10; repeat: true; onTriggered: label.text = Number(label.text) + 1 }
    Column {
        x: 300; y: 10; spacing: 5
        Button { objectName: "count"; width: 90; height: 25; text: "count"; onClicked: label.text = Number(label.text) + 1 }
        Button { objectName: "reveal"; width: 90; height: 25; text: "reveal"; onClicked: password.echoMode = TextInput.Normal }
        Button { objectName: "spin"; width: 90; height: 25; text: "spin"; onClicked: spinner.start() }
    }
}
