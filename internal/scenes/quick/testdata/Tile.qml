import QtQuick 2.15

// A button as apps without Controls make one.
Rectangle {
    property alias text: label.text

    width: 120
    height: 40
    color: "lightsteelblue"

    Text { id: label; anchors.centerIn: parent }
    MouseArea { anchors.fill: parent; onClicked: note(label.text) }
}
