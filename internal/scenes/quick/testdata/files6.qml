import QtQuick
import QtQuick.Controls
import QtQuick.Dialogs

Scene {
    Column {
        Button { text: "Open file"; onClicked: opener.open() }
        Button { text: "Save file"; onClicked: saver.open() }
        Button { text: "Pick folder"; onClicked: picker.open() }
        Button { text: "Pick colour"; onClicked: colours.open() }
    }
    FileDialog { id: opener; title: "Open a file"; onAccepted: note(decodeURIComponent(selectedFile)) }
    FileDialog {
        id: saver
        title: "Save a file"; fileMode: FileDialog.SaveFile
        onAccepted: note(decodeURIComponent(selectedFile))
    }
    FolderDialog { id: picker; title: "Pick a folder"; onAccepted: note(decodeURIComponent(selectedFolder)) }
    ColorDialog { id: colours; title: "Pick a colour"; onAccepted: note(selectedColor) }
}
