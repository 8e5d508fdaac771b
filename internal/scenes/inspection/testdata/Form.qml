// A form with a part for each audit rule.
import QtQuick 2.15
import QtQuick.Controls 2.15

ApplicationWindow {
    id: form
    required property bool faulty
    title: "Form"
    width: 700
    height: 600

    menuBar: MenuBar {
        Menu {
            title: "&File"
            Action { text: "&Open"; shortcut: "Ctrl+O" }
            Menu {
                title: "&Recent"
                Action { text: "&Clear" }
                Action { text: faulty ? "&Close All" : "Close &All" }
            }
        }
    }

    Text { objectName: "elided"; x: 10; y: 10; width: faulty ? 60 : 300; elide: Text.ElideRight; text: "A label that is far too long" }
    Button { objectName: "narrowButton"; x: 10; y: 40; width: faulty ? 60 : implicitWidth; text: "Download everything" }
    Item {
        x: 350; y: 10; width: faulty ? 60 : 300; height: 30; clip: true
        Text { objectName: "cut"; text: "A label that its parent cuts" }
    }
    Flickable {
        x: 350; y: 50; width: 60; height: 30; contentWidth: 400; clip: true
        Text { text: "A label that can be scrolled to" }
    }

    Button { x: 10; y: 100; width: 100; text: "Under" }
    Button { objectName: "over"; x: faulty ? 60 : 110; y: 100; width: 100; text: "Over" }
    Item {
        x: 350; y: 100; width: 300; height: 40
        Text { anchors.fill: parent; text: "Left" }
        Text { anchors.fill: parent; text: "Right"; horizontalAlignment: Text.AlignRight }
    }

    Button { objectName: "flat"; x: 10; y: 160; height: faulty ? 0 : 40; text: "Flat" }
    Item {
        x: 10; y: 220; width: 150; height: 40
        Button { objectName: "stray"; x: faulty ? 200 : 0; text: "Stray" }
        Button { y: -100; enabled: false; text: "Parked" }
    }
    ToolButton { objectName: "nameless"; x: 600; y: 280; Accessible.name: faulty ? "" : "Refresh" }

    Button { x: 10; y: 340; text: "&Save" }
    CheckBox { objectName: "sync"; x: 150; y: 340; text: faulty ? "&Sync" : "S&ync" }
    Shortcut { objectName: "outline"; sequences: [faulty ? "Ctrl+O" : "Ctrl+L"] }

    Rectangle { objectName: "calm"; y: 400; width: 10; height: 10 }
    Rectangle {
        objectName: "looping"
        y: 420; height: 10
        Rectangle { width: 5; height: 5 }
        width: faulty ? height + 1 : 10
        onWidthChanged: height = width
    }
    Repeater { model: 1; Item { objectName: "delegate" } }
}
