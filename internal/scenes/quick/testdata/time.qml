import QtQuick 2.15
import QtQuick.Controls 2.15

Scene {
    property int ticks

    Column {
        Button { text: "Save"; onClicked: toast.open() }
        Button { text: "Count"; onClicked: ticker.start() }
        Button { text: "Warn"; onClicked: { console.warn("disk is full"); missing.call() } }
        Rectangle {
            id: bar
            height: 10
            NumberAnimation on width { from: 0; to: 600; duration: 60000 }
        }
    }
    Timer { id: ticker; interval: 10000; repeat: true; onTriggered: ticks++ }
    Popup {
        id: toast
        x: 300
        closePolicy: Popup.NoAutoClose
        Label { text: "Saved" }
        Timer { interval: 30000; running: toast.opened; onTriggered: toast.close() }
    }
}
