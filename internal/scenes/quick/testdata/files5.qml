import QtQuick 2.15
import QtQuick.Controls 2.15
import QtQuick.Dialogs 1.3

Scene {
    Column {
        Button { text: "Open file"; onClicked: opener.open() }
        Button { text: "Save file"; onClicked: saver.open() }
        Button { text: "Pick folder"; onClicked: picker.open() }
    }
    FileDialog { id: opener; title: "Open a file"; onAccepted: note(decodeURIComponent(fileUrl)) }
    FileDialog { id: saver; title: "Save a file"; selectExisting: false; onAccepted: note(decodeURIComponent(fileUrl)) }
    FileDialog { id: picker; title: "Pick a folder"; selectFolder: true; onAccepted: note(decodeURIComponent(fileUrl)) }
}
