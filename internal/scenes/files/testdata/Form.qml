import QtQuick 2.15
import QtQuick.Controls 2.15

Column {
    property string title: "Café"
    property var extra: 1

    Text { text: title }
    Text { id: kind; text: extra === null ? "null" : typeof extra }
    TextField { id: field }
    Rectangle { id: swatch; width: 8; height: 8; color: "#336699" }
    Text { id: saves; property int count; text: count }
    Shortcut { sequence: "Ctrl+S"; onActivated: ++saves.count }
    Shortcut { sequence: "Ctrl+E,2"; onActivated: ++saves.count }
}
