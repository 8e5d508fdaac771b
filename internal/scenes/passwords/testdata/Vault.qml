import QtQuick 2.15
import QtQuick.Controls 2.15

Column {
    id: vault
    property var credentials: ({ user: "ada", passwords: [stored.text] })
    property alias password: stored.text

    TextField { id: stored; echoMode: TextInput.Password; text: "open sesame" }
    TextField {
        id: entry
        signal changed(string now)
        echoMode: TextInput.Password
        onTextChanged: changed(text)
    }
    Button { text: "Send"; onClicked: Qt.openUrlExternally("mailto:" + entry.text) }
    Button { text: "Paste"; onClicked: entry.paste() }
    Button { text: "Clear"; onClicked: entry.clear() }
}
