import QtQuick 2.15
import QtQuick.Controls 2.15

Scene {
    Item { id: sizeless; y: 500; Tile { text: "Sizeless" } }
    Flow {
        anchors.fill: parent
        anchors.margins: 40
        spacing: 30

        Tile { text: "Area" }
        Rectangle {
            width: 120; height: 40
            Text { text: "Handler"; anchors.centerIn: parent }
            TapHandler { onTapped: note("Handler") }
        }
        Tile { text: "Rotated"; rotation: 60 }
        Tile { text: "Scaled"; scale: 0.4; transformOrigin: Item.TopLeft }
        Item {
            width: 50; height: 40; clip: true
            Tile { text: "Clipped" }
        }
        Item {
            width: 120; height: 40
            Tile { text: "Raised"; z: 1 }
            Tile { text: "Lowered" }
        }
        Item {
            width: 120; height: 40
            Button { text: "Behind text"; onClicked: note(text) }
            Text { anchors.fill: parent; text: "." }
            MouseArea { anchors.fill: parent; acceptedButtons: Qt.RightButton }
            MouseArea { anchors.fill: parent; onPressed: function (mouse) { mouse.accepted = false } }
            Item { anchors.fill: parent; HoverHandler {} }
        }
        Rectangle {
            width: 120; height: 40
            Text { text: "Twice" }
            MouseArea { anchors.fill: parent; onClicked: note("click"); onDoubleClicked: note("double") }
        }
        CheckBox { text: "Stretched"; width: 600 }
        Loader {
            id: doomed
            sourceComponent: Button { text: "Vanish"; onClicked: { note(text); doomed.active = false } }
        }
        Button { text: "Quit"; onClicked: Qt.quit() }
        Loader {
            sourceComponent: Row {
                Repeater { model: 3; Button { text: "Repeated " + index; onClicked: note(text) } }
            }
        }
        Rectangle {
            id: onlyAnId
            width: 40; height: 40
            MouseArea { id: itsArea; anchors.fill: parent; onClicked: note("id") }
        }
        Column {
            Button { text: "Reveal"; onClicked: revealed.visible = true }
            Button { id: revealed; text: "Revealed"; visible: false; onClicked: note(text) }
            Button { text: "Pushed down"; onClicked: note(text) }
        }
        Label {
            text: "See the <a href='help:manual'>manual</a> or the <a href='help:faq'>FAQ</a>"
            onLinkActivated: function (link) { note(link) }
        }
    }
}
