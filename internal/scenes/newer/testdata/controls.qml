import QtQuick
import QtQuick.Controls
import QtQuick.Dialogs
import Models
import "../../quick/testdata"

Scene {
    menuBar: MenuBar {
        Menu {
            title: "File"; popupType: Popup.Native
            Action { text: "Open"; onTriggered: note(text) }
        }
    }
    Column {
        Button {
            text: "More"
            onClicked: more.open()
            Menu { id: more; popupType: Popup.Native; Action { text: "Share"; onTriggered: note(text) } }
        }
        Button { text: "Ask"; onClicked: question.open() }
        Dial { id: dial; to: 10; stepSize: 1; snapMode: Dial.SnapAlways; startAngle: -90; endAngle: 180 }
        TextField { placeholderText: "Outside" }
        TableView {
            width: 300; height: 200; clip: true
            model: GridModel { rows: 100; columns: 3 }
            selectionModel: ItemSelectionModel {}
            delegate: Label {
                required property bool editing
                padding: 6; text: model.display
                TableView.editDelegate: TextField {
                    anchors.fill: parent
                    text: model.display
                    TableView.onCommit: { note("committed " + text); model.display = text }
                }
            }
        }
    }
    WindowContainer {
        id: container
        x: 400; y: 100; width: 200; height: 100
        window: Window {
            Column {
                TextField { id: inside; placeholderText: "Inside" }
                Button { text: "Send"; onClicked: note("sent " + inside.text) }
            }
        }
    }
    MessageDialog {
        id: question
        title: "Unsaved"; text: "Save the changes?"
        buttons: MessageDialog.Yes | MessageDialog.No
        onAccepted: note("accepted")
    }
}
