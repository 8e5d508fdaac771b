import QtQuick 2.15
import QtQuick.Controls 2.15

Scene {
    component Noting: Button { onClicked: note(text) }

    Column {
        spacing: 10

        Noting { text: "Hidden"; visible: false }
        Item { width: 100; height: 40; opacity: 0; Noting { text: "Faded" } }
        Item { width: 100; height: 0; clip: true; Noting { text: "Folded" } }
        Noting { text: "Disabled"; enabled: false }
        Item {
            width: 200; height: 80
            Noting { text: "Covered" }
            Tile { text: "Covered tile"; y: 40 }
            MouseArea { id: shield; anchors.fill: parent; onClicked: note("shield") }
        }
        Item {
            width: 200; height: 40
            Noting { text: "Painted over" }
            Rectangle { id: paint; anchors.fill: parent }
        }
        Noting { text: "Free" }
        Repeater {
            model: ["Kept", "Declined"]
            Item {
                width: 200; height: 40
                Noting { text: modelData }
                MouseArea { anchors.fill: parent; onPressed: function(mouse) { mouse.accepted = modelData === "Kept" } }
            }
        }
        Button { text: "Ask"; onClicked: question.open() }
        Button { text: "Slide"; onClicked: slide.start() }
        Button { text: "Glide"; onClicked: glide.start() }
        BusyIndicator { running: true; visible: false }
    }

    Button {
        id: sliding
        x: 300; text: "Sliding"
        onClicked: note("at " + y)
        NumberAnimation { id: slide; target: sliding; property: "y"; to: 300; duration: 300 }
    }
    Button {
        id: gliding
        x: 450; text: "Gliding"
        onClicked: note("at " + y)
        SequentialAnimation { id: glide; YAnimator { target: gliding; from: 0; to: 300; duration: 300 } }
    }
    Noting {
        x: 600; text: "Restless"
        NumberAnimation on y { from: 0; to: 500; duration: 2000; loops: Animation.Infinite }
    }
    Noting {
        id: shy
        x: 300; y: 450; text: "Shy"
        enabled: false; hoverEnabled: true
        onHoveredChanged: if (hovered && enabled) veil.visible = true
        Timer { id: courage; interval: 50; onTriggered: shy.enabled = true }
    }
    MouseArea { id: veil; anchors.fill: shy; visible: false; onClicked: note("veil") }
    Dialog {
        id: question
        anchors.centerIn: parent
        title: "Really?"; modal: true
        standardButtons: Dialog.Ok
        exit: Transition { NumberAnimation { property: "opacity"; to: 0; duration: 150 } }
    }
}
