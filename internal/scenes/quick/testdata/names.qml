import QtQuick 2.15
import QtQuick.Controls 2.15
import QtQuick.Layouts 1.15

Scene {
    Column {
        Button { text: "&Yes" }
        Button { text: "Fish && Chips" }
        Button { text: "Open…" }
        Label { text: "<b>Total:</b> 3" }
        Text { text: "**Bold** move"; textFormat: Text.MarkdownText }
        Text { text: "<b>As typed</b>"; textFormat: Text.PlainText }
        Label { text: "10\u00a0kg" }
        ToolButton { text: "Print"; display: AbstractButton.IconOnly }
        ToolButton { ToolTip.text: "Zoom in" }
        Button {
            text: "Send"
            contentItem: Row { Text { text: "➤" } Text { text: "Send" } }
        }
        Button { text: "unseen"; contentItem: Text { text: "Seen" } }
        Rectangle {
            property real value: 7
            width: 20; height: 20
            Accessible.role: Accessible.Slider
            Accessible.name: "Gain"
        }
        Rectangle {
            id: custom
            property bool checked
            width: 20; height: 20
            Accessible.role: Accessible.CheckBox
            Accessible.name: "Mute"
            TapHandler { onTapped: custom.checked = !custom.checked }
        }
        Tile { id: tile; text: "Tile" }
        Button { action: Action { id: saveAction; text: "Save" } }
    }
    GridLayout {
        x: 300
        columns: 2
        Label { text: "Beside:" }
        TextField { objectName: "beside" }
        Label { text: "Above"; Layout.columnSpan: 2 }
        TextField { objectName: "above"; Layout.columnSpan: 2 }
        TextField { objectName: "hinted"; placeholderText: "Search"; Layout.columnSpan: 2; Layout.topMargin: 100 }
    }
}
