import QtQuick 2.15
import QtQuick.Controls 2.15

Scene {
    LayoutMirroring.enabled: true
    LayoutMirroring.childrenInherit: true

    Column {
        anchors.fill: parent
        Row { width: parent.width; Tile { text: "ראשון" } Tile { text: "שני" } }
        Slider { id: slider; to: 100; stepSize: 1 }
        ComboBox { id: combo; editable: true; model: ["אדום", "ירוק"] }
        ListView {
            width: 400; height: 40; clip: true
            orientation: ListView.Horizontal
            model: 200
            delegate: Tile { text: "Item " + index }
        }
    }
}
