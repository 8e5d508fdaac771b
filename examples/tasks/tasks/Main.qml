import QtQuick
import QtQuick.Controls.Material
import QtQuick.Layouts

ApplicationWindow {
    id: window

    function remove(index) {
        toast.offer(index, store.plain(index))
        store.remove(index)
    }

    title: qsTr("Tasks")
    width: 560
    height: 640
    visible: true
    Material.primary: Material.Indigo
    Material.accent: Material.Indigo

    TaskStore { id: store }

    header: ToolBar {
        Material.foreground: "white"
        Material.elevation: 0
        leftPadding: 20

        RowLayout {
            anchors.fill: parent

            Label { Layout.fillWidth: true; text: window.title; font.pixelSize: 20 }
            Label { id: summary; text: qsTr("%1 of %2 left").arg(store.left).arg(store.count) }
            ToolButton {
                Accessible.name: qsTr("More")
                text: "⋮"
                font.pixelSize: 20
                onClicked: more.open()

                Menu {
                    id: more
                    Material.foreground: "black"
                    Material.elevation: 0

                    MenuItem {
                        text: qsTr("Clear finished")
                        enabled: store.left < store.count
                        onTriggered: {
                            for (let i = store.count - 1; i >= 0; i--) {
                                if (store.get(i).done)
                                    store.remove(i)
                            }
                        }
                    }
                }
            }
        }
    }

    footer: TabBar {
        id: filter

        TabButton { text: qsTr("All") }
        TabButton { text: qsTr("Open") }
        TabButton { text: qsTr("Finished") }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        RowLayout {
            Layout.margins: 20
            Layout.bottomMargin: 8
            spacing: 16

            TextField {
                id: draft
                Layout.fillWidth: true
                placeholderText: qsTr("What needs doing?")
                focus: true
                onAccepted: add.trigger()
            }
            Button {
                flat: true
                highlighted: true
                action: Action {
                    id: add
                    text: qsTr("Add")
                    enabled: draft.text.trim() !== ""
                    onTriggered: {
                        store.add(draft.text.trim())
                        draft.clear()
                    }
                }
            }
        }

        ListView {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Accessible.name: qsTr("Tasks")
            clip: true
            currentIndex: -1
            model: store
            ScrollBar.vertical: ScrollBar {}

            delegate: TaskRow {
                width: ListView.view.width
                height: visible ? implicitHeight : 0
                visible: filter.currentIndex === 0 || done === (filter.currentIndex === 2)
                onClicked: editor.edit(index, store.plain(index))
                onDoneToggled: done => store.setProperty(index, "done", done)
                onRemoveRequested: window.remove(index)
            }

            Label {
                anchors.centerIn: parent
                visible: store.count === 0
                text: qsTr("Nothing to do")
                color: Material.secondaryTextColor
                font.pixelSize: 18
            }
        }
    }

    EditDialog {
        id: editor
        anchors.centerIn: parent
        width: 400
        onEdited: (index, changes) => store.set(index, changes)
    }

    Popup {
        id: toast

        property int index
        property var task

        function offer(index, task) {
            toast.index = index
            toast.task = task
            open()
            expiry.restart()
        }

        x: (parent.width - width) / 2
        y: parent.height - height - 16
        verticalPadding: 0
        closePolicy: Popup.NoAutoClose
        Material.theme: Material.Dark
        Material.elevation: 0

        RowLayout {
            spacing: 24

            Label { text: qsTr("Task removed") }
            Button {
                text: qsTr("Undo")
                flat: true
                onClicked: {
                    store.insert(Math.min(toast.index, store.count), toast.task)
                    toast.close()
                }
            }
        }
        Timer { id: expiry; interval: 10000; onTriggered: toast.close() }
    }
}
