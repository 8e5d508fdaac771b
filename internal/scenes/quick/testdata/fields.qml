import QtQuick 2.15
import QtQuick.Controls 2.15
import QtQuick.Window 2.15

Scene {
    Column {
        TextField { id: first }
        TextField { id: second }
        ScrollView { width: 300; height: 100; TextArea { id: area } }
        TextInput { id: bare; width: 100 }
        TextField { id: digits; validator: IntValidator { bottom: 0; top: 999 } }
        TextField { id: limited; maximumLength: 3 }
        TextField { id: masked; inputMask: "99-99" }
        TextField { id: locked; text: "fixed"; readOnly: true }
        TextField { id: composed; onPreeditTextChanged: if (preeditText) note("preedit " + preeditText) }
        Button { text: "Other window"; onClicked: other.show() }
        Rectangle {
            id: probe
            width: 40; height: 40
            MouseArea { anchors.fill: parent; onClicked: function (mouse) { note("modifiers " + mouse.modifiers) } }
        }
    }
    Shortcut { sequence: "Ctrl+Up"; onActivated: note("shortcut") }
    Action { shortcut: "Ctrl+K"; onTriggered: note("action") }
    Window {
        id: other
        title: "Other"; x: 900; width: 300; height: 100
        TextField { id: elsewhere }
    }
}
