import QtQuick 2.15
import QtQuick.Controls 2.15

Scene {
    height: 900

    Flow {
        anchors.fill: parent
        spacing: 20

        Slider { id: fine; to: 100000; onMoved: note("moved") }
        Slider { id: stepped; from: 10; to: -10; stepSize: 2; snapMode: Slider.SnapAlways }
        Slider { id: upright; orientation: Qt.Vertical }
        RangeSlider { id: range; to: 100; stepSize: 1; first.value: 10; second.value: 20 }
        Dial { id: dial; to: 100; stepSize: 1; snapMode: Dial.SnapAlways }
        Dial { id: smooth; to: 100 }
        SpinBox { id: arrows; stepSize: 5; onValueModified: note("modified") }
        SpinBox {
            id: typed
            to: 100000; editable: true
            textFromValue: function (value) { return value + " px" }
            valueFromText: function (text) { return parseInt(text) }
            validator: null
        }
        Tumbler { id: minutes; model: 60; delegate: Label { text: String(modelData).padStart(2, "0") } }
        Tumbler { id: sizes; model: ["S", "M", "L"]; currentIndex: 1 }
        CheckBox { text: "Partly"; tristate: true; checkState: Qt.PartiallyChecked }
        Switch { text: "Dark" }
        RadioButton { text: "Tea"; checked: true }
        RadioButton { text: "Coffee" }
        ComboBox {
            id: many
            model: Array.from({length: 400}, (_, i) => "Entry " + i)
            onActivated: function (index) { note("activated " + index) }
        }
        ComboBox {
            id: keyed
            textRole: "name"; editable: true
            model: ListModel { ListElement { name: "Oak" } ListElement { name: "Elm" } }
        }
        TabBar {
            id: tabs
            width: 300; clip: true
            Repeater { model: 30; TabButton { text: "Tab " + index; width: 100 } }
        }
    }
}
