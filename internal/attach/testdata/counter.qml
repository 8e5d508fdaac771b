import QtQuick 2.15
import QtQuick.Window 2.15

Window {
    property int count: 0
    width: 200
    height: 100
    visible: true
    title: "Counter"

    Column {
        Text { id: total; text: count }
        Text {
            text: "Add"
            MouseArea { anchors.fill: parent; onClicked: count++ }
        }
    }
}
