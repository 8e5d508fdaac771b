import QtQuick 2.15
import QtQuick.Controls 2.15

Scene {
    component Target: DropArea {
        property alias text: label.text
        width: 150; height: 100
        Text { id: label; anchors.centerIn: parent }
    }

    Rectangle {
        id: handled
        width: 80; height: 40
        Drag.active: handler.active
        Drag.hotSpot: Qt.point(40, 20)
        Text { text: "Handled"; anchors.centerIn: parent }
        DragHandler { id: handler; onActiveChanged: if (!active) handled.Drag.drop() }
    }
    Rectangle {
        id: dragged
        y: 60; width: 80; height: 40
        Drag.active: area.drag.active
        Drag.hotSpot: Qt.point(40, 20)
        Text { text: "Dragged"; anchors.centerIn: parent }
        MouseArea { id: area; anchors.fill: parent; drag.target: parent; onReleased: dragged.Drag.drop() }
    }
    Rectangle {
        y: 120; width: 80; height: 40
        Drag.active: system.drag.active
        Drag.dragType: Drag.Automatic
        Drag.mimeData: ({"text/plain": "payload"})
        Text { text: "System"; anchors.centerIn: parent }
        MouseArea { id: system; anchors.fill: parent; drag.target: parent }
    }
    Target {
        x: 300; text: "Bin"
        onDropped: function (drop) {
            note(drop.hasUrls ? drop.urls[0] : drop.hasText ? drop.text : drop.source === handled ? "handled" : "dragged")
            drop.accept()
        }
    }

    Rectangle {
        y: 200; width: 80; height: 40
        Text { text: "Touch only" }
        TapHandler { acceptedDevices: PointerDevice.TouchScreen; onTapped: note("tapped") }
    }
    Button { y: 260; text: "Tap me"; onClicked: note(text) }
    Rectangle {
        id: photo
        x: 500; y: 50; width: 200; height: 200
        PinchHandler {}
    }
    Rectangle {
        id: map
        x: 500; y: 330; width: 200; height: 200
        PinchArea { anchors.fill: parent; pinch.target: parent; pinch.minimumScale: 0.1; pinch.maximumScale: 10 }
    }
    ListView {
        id: list
        x: 200; y: 200; width: 150; height: 300; clip: true
        model: 500
        delegate: Tile { text: "Row " + index }
        onFlickStarted: note("flicked")
    }
}
