import QtQuick 2.15
import QtQuick.Controls 2.15

ApplicationWindow {
    visible: true
    width: 200; height: 100
    Button { text: "Greet"; onClicked: text = "Hello" }
}
