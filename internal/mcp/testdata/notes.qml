import QtQuick 2.15
import QtQuick.Controls 2.15

ApplicationWindow {
    title: "Notes"
    width: 400
    height: 300
    visible: true

    Column {
        TextField { id: draft; placeholderText: "New note" }
        Button { text: "Add"; onClicked: { notes.append({ words: draft.text }); draft.clear() } }
        Button { text: "Clear"; onClicked: question.open() }
        Label { id: total; text: notes.count + " notes" }
        ListView {
            width: 200
            height: 120
            clip: true
            model: ListModel { id: notes }
            delegate: ItemDelegate { text: words }
        }
    }

    Dialog {
        id: question
        title: "Clear all?"
        modal: true
        anchors.centerIn: parent
        standardButtons: Dialog.Yes | Dialog.No
        exit: Transition { NumberAnimation { property: "opacity"; to: 0; duration: 50 } }
        onAccepted: notes.clear()
    }
}
