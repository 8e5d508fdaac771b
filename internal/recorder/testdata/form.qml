import QtQuick 2.15
import QtQuick.Controls 2.15

ApplicationWindow {
    function note(text) { log.text = (log.text + " " + text).trim() }

    title: "Form"; width: 400; height: 700; visible: true
    menuBar: MenuBar {
        Menu {
            title: "File"
            Menu { title: "Recent"; MenuItem { text: "notes"; onTriggered: note("recent") } }
            MenuItem { text: "Rename"; onTriggered: renaming.open() }
        }
    }
    Shortcut { sequence: "Ctrl+S"; onActivated: note("saved") }
    Dialog {
        id: renaming
        title: "Rename"; modal: true; anchors.centerIn: parent; standardButtons: Dialog.Ok
        onAccepted: note(newName.text)
        TextField { id: newName }
    }
    Column {
        TextField { placeholderText: "Title" }
        CheckBox { text: "Urgent" }
        ComboBox { id: colour; model: ["Red", "Green", "Blue"] }
        SpinBox { id: copies }
        Slider { id: volume; to: 10; stepSize: 1 }
        Rectangle {
            width: 100; height: 40; color: "tan"
            Text { text: "Send"; anchors.centerIn: parent }
            MouseArea { anchors.fill: parent; onClicked: note("sent") }
        }
        ListView {
            id: people
            width: 200; height: 90; model: ["Ada", "Linus"]
            delegate: ItemDelegate { text: modelData; width: 200; onClicked: note(text) }
        }
        Item {
            width: 400; height: 100
            Rectangle {
                id: bin
                x: 200; width: 100; height: 100; color: "grey"
                DropArea { anchors.fill: parent; onDropped: note("binned") }
            }
            Rectangle {
                id: card
                width: 40; height: 40; color: "red"
                Drag.active: grip.drag.active
                MouseArea { id: grip; anchors.fill: parent; drag.target: card; onReleased: card.Drag.drop() }
            }
        }
        Label { id: log; width: 400 }
    }
}
