import QtQuick 2.15
import QtQuick.Controls 2.15

Scene {
    component Entry: MenuItem { onTriggered: note(text) }

    menuBar: MenuBar {
        Menu {
            title: "&File"
            Action { text: "&Open…"; onTriggered: note("Open") }
            Menu {
                id: recent
                title: "Recent"
                onAboutToShow: if (count === 0) addItem(late.createObject(null))
            }
            MenuSeparator {}
            Entry { text: "Print"; enabled: false }
        }
        Menu {
            title: "View"
            MenuItem { text: "Wrap"; checkable: true }
        }
        Menu {
            title: "Long"
            Repeater { model: 80; Entry { text: "Line " + index } }
        }
    }
    Component { id: late; Entry { text: "notes.txt" } }

    Column {
        x: 400
        Button { text: "Rename"; onClicked: rename.open() }
        Button { text: "Hint"; onClicked: hint.open() }
        Button { text: "Navigate"; onClicked: drawer.open() }
        Button {
            text: "More"
            onClicked: more.open()
            Menu { id: more; y: parent.height; Entry { text: "Share" } }
        }
        Button { text: "Under"; width: 30; height: 20; x: 35; onClicked: note(text) }
        Button {
            text: hovered ? "Hovered" : "Help"
            objectName: "help"
            ToolTip.text: "Shows the manual"; ToolTip.delay: 200; ToolTip.visible: hovered
        }
        Label {
            text: "Canvas"
            MouseArea { anchors.fill: parent; acceptedButtons: Qt.RightButton; onClicked: context.popup() }
            Menu { id: context; onOpened: note("opened"); Entry { text: "Paste" } }
        }
    }

    Dialog {
        id: rename
        anchors.centerIn: parent
        title: "Rename file"; modal: true
        standardButtons: Dialog.Ok | Dialog.Cancel
        enter: Transition { NumberAnimation { property: "scale"; from: 0.2; to: 1; duration: 100 } }
        onAccepted: note("renamed " + name.text)
        onRejected: note("rejected")
        Column {
            TextField { id: name; placeholderText: "Name" }
            ComboBox { id: suffix; model: [".txt", ".md"] }
            Button { text: "Advanced"; onClicked: advanced.open() }
        }
    }
    Dialog { id: advanced; title: "Advanced options"; modal: true; standardButtons: Dialog.Close }
    Popup {
        id: hint
        x: 50; y: 300
        closePolicy: Popup.NoAutoClose
        Button { text: "Got it"; onClicked: { note(text); hint.close() } }
    }
    Drawer {
        id: drawer
        width: 200; height: parent.height
        ItemDelegate { text: "Settings"; onClicked: { note(text); drawer.close() } }
    }
}
