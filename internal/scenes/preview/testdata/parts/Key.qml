import QtQuick 2.15
import QtQuick.Controls 2.15

Button {
    id: key
    width: 80
    height: 40
    text: "A"
    background: Rectangle {
        color: !key.enabled ? "#888888" : key.down ? "#ff0000" : key.hovered ? "#00ff00" : key.visualFocus ? "#0000ff" : "#ffff00"
        Behavior on color { ColorAnimation { duration: 120 } }
    }
}
