import QtQuick
import QtQuick.Controls
import "../../quick/testdata"

Scene {
    Column {
        SearchField {
            id: search
            placeholderText: "Fruit"
            suggestionModel: ["Apple", "Banana", "Mango"].filter(fruit => fruit.includes(text))
            onActivated: index => note("activated " + index)
        }
        DoubleSpinBox { editable: true; to: 10; onValueModified: note("typed " + value) }
        DoubleSpinBox { editable: false; to: 10; stepSize: 0.25; onValueModified: note("stepped " + value) }
    }
}
