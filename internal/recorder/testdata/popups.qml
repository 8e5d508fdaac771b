// Qt 6's popups and file dialog. The last argument is the folder that the dialog starts in.
import QtQuick
import QtQuick.Controls
import QtQuick.Dialogs

ApplicationWindow {
    function note(text) { log.text = (log.text + " " + text).trim() }

    title: "Popups"; width: 800; height: 700; visible: true
    FileDialog {
        id: opening
        title: "Open"; currentFolder: "file://" + Qt.application.arguments.slice(-1)[0]
        onAccepted: note(decodeURI(selectedFile).split("/").pop())
    }
    Popup { id: tip; modal: true; x: 200; y: 200; width: 100; height: 100 }
    Menu { id: context; MenuItem { text: "Postpone" } }
    Column {
        Button { text: "Open"; onClicked: opening.open() }
        Button { text: "Tip"; onClicked: tip.open() }
        Button { text: "Options"; onClicked: options.open(); Menu { id: options; y: 40; MenuItem { text: "Compact"; checkable: true } } }
        SpinBox { id: copies; editable: true }
        TextField { placeholderText: "Password"; echoMode: TextInput.Password }
        ListView {
            id: tasks
            width: 400; height: 80; model: ["Wash", "Cook"]
            delegate: Item {
                width: 400; height: 40
                MouseArea { anchors.fill: parent; acceptedButtons: Qt.RightButton; onClicked: context.popup() }
                Text { text: modelData }
                Text { x: 360; text: "done"; MouseArea { anchors.fill: parent; onClicked: note(modelData) } }
            }
        }
        Label { id: log }
    }
}
