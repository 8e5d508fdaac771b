import QtQuick
import QtQuick.Controls
import "../../quick/testdata"

Scene {
    Column {
        Label {
            text: "Canvas"; padding: 20
            ContextMenu.menu: Menu { MenuItem { text: "Duplicate"; onTriggered: note(text) } }
        }
        TextField {}
    }
}
