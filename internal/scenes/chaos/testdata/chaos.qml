// The same controls and the same troubles as in chaos/widgets.h.
import QtQuick 2.15
import QtQuick.Controls 2.15
import QtQuick.Window 2.15

ApplicationWindow {
    id: window
    title: "Chaos"; width: 420; height: 420; visible: true

    property bool boxChecked: false
    property int firstRow: 0
    readonly property var troubles: [
        () => { panel.active = false; panel.active = true },
        () => { panel.x = referee.roll(50); panel.y = referee.roll(40) },
        () => { panel.enabled = false; recovery.restart() },
        showCover,
        () => stray.open(),
        () => { thief.show(); thief.requestActivate(); recovery.restart() },
        () => { firstRow = referee.roll(40) },
        () => referee.stall(),
    ]

    function hit(what) {
        referee.hit(what)
        if (referee.roll(100) === 0)
            stray.open()
    }
    function showCover() { cover.visible = true; recovery.restart() }

    Connections {
        target: referee
        function onTrouble() { troubles[referee.roll(troubles.length)]() }
        function onCounted(hits) { count.text = hits }
    }
    Timer {
        id: recovery
        interval: 10
        onTriggered: { panel.enabled = true; cover.visible = false; thief.hide() }
    }

    menuBar: MenuBar {
        Menu {
            title: "Tools"
            MenuItem { text: "Cut"; onTriggered: hit(text) }
            MenuItem { text: "Glue"; onTriggered: hit(text) }
        }
    }
    footer: Label { id: count; text: "0" }

    Loader {
        id: panel
        Behavior on x { NumberAnimation { duration: 40 } }
        Behavior on y { NumberAnimation { duration: 40 } }
        sourceComponent: Item {
            function swapButtons() {
                const one = buttons.itemAt(referee.roll(6)), other = buttons.itemAt(referee.roll(6)), y = one.y
                one.y = other.y
                other.y = y
            }
            Component.onCompleted: swapButtons()

            Repeater {
                id: buttons
                model: 6
                Button {
                    y: 30 * index; width: 200; height: 30
                    text: "Button " + index
                    onClicked: hit(text)
                    // The pointer's arrival is the last thing to happen before a press.
                    onHoveredChanged: if (hovered && referee.roll(6) === 0) referee.roll(8) ? swapButtons() : showCover()
                }
            }
            TextField { y: 190; width: 200; height: 30; onTextChanged: referee.hit(text) }
            CheckBox {
                y: 230; height: 30
                text: "Box"; checked: boxChecked
                onToggled: { boxChecked = checked; hit(checked ? "checked" : "unchecked") }
            }
            ComboBox { y: 270; width: 200; height: 30; model: ["Red", "Green", "Blue"]; onActivated: referee.hit(currentText) }
        }
    }
    ListView {
        x: 260; width: 150; height: 300; clip: true
        model: Array.from({length: 40}, (_, i) => "Row " + (firstRow + i) % 40)
        delegate: ItemDelegate { width: 150; height: 30; text: modelData; onClicked: hit(text) }
    }
    MouseArea { id: cover; anchors.fill: parent; visible: false; onClicked: hit("the cover") }

    Dialog { id: stray; title: "Stray"; modal: true; closePolicy: Popup.NoAutoClose; standardButtons: Dialog.Ok }
    Window {
        id: thief
        title: "Thief"; x: 800; width: 80; height: 40
        Item { focus: true; Keys.onPressed: hit("the thief") }
    }
}
