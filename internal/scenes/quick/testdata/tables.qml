import QtQuick 2.15
import QtQuick.Controls 2.15
import Models 1.0

Scene {
    HorizontalHeaderView { syncView: big; clip: true }
    TableView {
        id: big
        property string odd
        y: 40; width: 400; height: 250; clip: true
        model: GridModel { rows: 1000; columns: 12 }
        rowHeightProvider: row => 20 + row % 4 * 10
        columnWidthProvider: column => column === 1 ? 0 : 100
        delegate: Tile {
            required property string display
            text: display === big.odd ? "n/a" : display
        }
    }

    HorizontalHeaderView { x: 420; syncView: small; model: ["Item", "Note"] }
    TableView {
        id: small
        x: 420; y: 40; width: 300; height: 250; clip: true
        model: GridModel { rows: 8; columns: 2 }
        delegate: Rectangle {
            implicitWidth: 120; implicitHeight: 30
            Text { text: display; visible: !editor.active }
            TapHandler { onDoubleTapped: editor.active = true }
            Loader {
                id: editor
                active: false
                sourceComponent: TextField {
                    text: display
                    onAccepted: { model.display = text; editor.active = false }
                    Component.onCompleted: forceActiveFocus()
                }
            }
        }
    }
}
