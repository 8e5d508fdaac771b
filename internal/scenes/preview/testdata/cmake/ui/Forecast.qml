import QtQuick
import QtQuick.Controls
import QtQuick.Layouts
import Weather.Theme

Pane {
    background: Rectangle { color: Theme.sky }

    ColumnLayout {
        Label { text: "Oslo"; color: Theme.ink }
        Degrees { objectName: "now"; value: 12 }
        Button { text: "Fahrenheit"; onClicked: Units.degrees = "°F" }
    }
}
