import QtQuick 2.15
import QtQuick.Controls 2.15

Scene {
    menuBar: MenuBar { Menu { title: "&File"; MenuItem { text: "Close" } } }
    header: ToolBar { ToolButton { text: "Back" } }

    Column {
        TabBar { width: 300; TabButton { text: "One" } TabButton { text: "Two" } }
        GroupBox {
            title: "Account"
            Column {
                TextField { placeholderText: "User"; text: "ada" }
                TextField { placeholderText: "Password"; text: "hunter2"; echoMode: TextInput.Password }
            }
        }
        CheckBox { text: "Remember"; checked: true }
        RadioButton { text: "Daily" }
        Switch { text: "Sync"; enabled: false }
        ComboBox { model: ["Red", "Green"]; Accessible.name: "Colour" }
        SpinBox { value: 3; Accessible.name: "Copies" }
        Slider { value: 0.5; Accessible.name: "Volume" }
        ProgressBar { value: 0.25; Accessible.name: "Upload" }
        BusyIndicator { running: false }
        ListView { width: 100; height: 80; model: ["a", "b"]; delegate: ItemDelegate { text: modelData } }
    }
}
