import QtQuick
import Weather
import Weather.Theme

Text {
    property int value
    color: Theme.ink
    font.pixelSize: 40
    text: value + " " + Units.degrees
}
