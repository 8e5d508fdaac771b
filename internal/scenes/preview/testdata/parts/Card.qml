import QtQuick 2.15
import "shared"

Rectangle {
    id: card
    required property string title
    property int unread: 0
    property var tags: []
    property bool ready: false

    width: 200
    height: 60
    color: Palette.card

    Text { id: heading; x: 12; y: 10; text: card.title }
    Text { objectName: "tags"; x: 12; y: 34; text: card.tags.join(", ") }
    Badge { anchors.right: parent.right; count: card.unread }
    MouseArea { anchors.fill: parent; onClicked: card.unread++ }
    Timer { id: later; interval: 150; onTriggered: { card.color = "#00ff00"; card.ready = true } }
    states: State { name: "urgent"; PropertyChanges { target: card; color: "#ff0000" } }
}
