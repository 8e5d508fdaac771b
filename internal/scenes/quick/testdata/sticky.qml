import QtQuick 2.15
import QtQuick.Controls 2.15

Scene {
    ListView {
        width: 300
        height: 200
        clip: true
        model: 100
        headerPositioning: ListView.OverlayHeader
        header: Button {
            z: 2
            width: 300
            height: 70
            text: "Sticky"
            onClicked: note(text)
        }
        delegate: ItemDelegate {
            width: 300
            height: 30
            text: "Row " + index
            onClicked: note(text)
        }
    }
}
