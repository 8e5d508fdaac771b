import QtQuick 2.15

Rectangle {
    property int count
    width: 24
    height: 24
    radius: 12
    color: Palette.accent

    Text { objectName: "count"; anchors.centerIn: parent; color: "white"; text: parent.count }
}
