import QtQuick 2.15
import QtQuick.Controls 2.15

Pane {
    Column {
        TextField { id: inside; placeholderText: "Inside" }
        Button { text: "Greet"; onClicked: greeting.open() }
        ComboBox { id: colour; model: ["Red", "Green"] }
        ListView {
            width: 200; height: 100; clip: true
            model: 500
            delegate: ItemDelegate { text: "Row " + index; onClicked: inside.text = text }
        }
    }
    Dialog { id: greeting; title: "Hello " + inside.text; modal: true; standardButtons: Dialog.Ok }
}
