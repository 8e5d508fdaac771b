import QtQuick
import QtQuick.Controls.Material
import QtQuick.Layouts

Dialog {
    id: dialog

    property int index

    signal edited(int index, var changes)

    function edit(index, task) {
        dialog.index = index
        name.text = task.title
        priority.currentIndex = priority.find(task.priority)
        hours.value = task.hours
        open()
    }

    title: qsTr("Edit task")
    modal: true
    Material.elevation: 0
    standardButtons: Dialog.Save | Dialog.Cancel
    onAccepted: edited(index, {title: name.text.trim(), priority: priority.currentText, hours: hours.value})
    Component.onCompleted: standardButton(Dialog.Save).enabled = Qt.binding(() => name.text.trim() !== "")

    GridLayout {
        width: parent.width
        columns: 2
        columnSpacing: 24

        Label { text: qsTr("Title") }
        TextField { id: name; Layout.fillWidth: true }
        Label { text: qsTr("Priority") }
        ComboBox { id: priority; Layout.fillWidth: true; flat: true; model: ["Low", "Normal", "High"] }
        Label { text: qsTr("Hours") }
        SpinBox { id: hours; from: 1; to: 40 }
    }
}
