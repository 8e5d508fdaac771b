import QtQuick 2.15
import QtQuick.Controls 2.15
import Models 1.0

Scene {
    component Rows: ListView { width: 150; height: 250; clip: true }

    property string unit: "m"

    ListModel {
        id: people
        Component.onCompleted: {
            for (let i = 0; i < 1000; i++)
                append({name: "Person " + i, age: 20 + i % 50, done: false})
        }
    }

    Flow {
        anchors.fill: parent
        spacing: 5

        Rows {
            id: reused
            model: people
            reuseItems: true
            delegate: ItemDelegate {
                required property string name
                required property int index
                width: 150
                text: name
                onClicked: { reused.currentIndex = index; note(name) }
            }
        }
        Rows {
            id: cards
            width: 200
            model: people
            headerPositioning: ListView.OverlayHeader
            header: Pane { z: 2; width: 150; Label { text: "Cards" } }
            delegate: Row {
                height: 30 + index % 3 * 10
                CheckBox { checked: model.done; onToggled: model.done = checked; padding: 0 }
                Text { text: "Card " + (index + 1) + " (" + age + ")" }
                Button { text: "x"; width: 20; height: 20; onClicked: note("remove " + index) }
            }
        }
        GridView {
            id: grid
            width: 150; height: 250; cellWidth: 50; cellHeight: 50; clip: true
            model: 1000
            delegate: Tile { width: 50; text: "g" + index }
        }
        Rows {
            id: computed
            model: 300
            delegate: Tile { text: (index * 7).toString(16) + " hex" }
        }
        Rows {
            id: surprising
            model: 300
            delegate: Tile { text: index === 200 ? "Surprise" : index + " " + unit }
        }
        Rows {
            id: filtered
            model: 200
            delegate: Tile { text: "f" + index; visible: index < 100 || index % 2 === 0; height: visible ? 20 : 0 }
        }
        Rows {
            id: fetching
            model: GridModel { rows: 500; batch: 50 }
            delegate: Tile { text: display }
        }
        Rows {
            id: carousel
            height: 40
            highlightRangeMode: ListView.StrictlyEnforceRange
            model: 100
            delegate: ItemDelegate {
                width: 150
                onClicked: note("slide " + index)
                Text { text: "s" + index }
                Button { anchors.centerIn: parent; width: 40; onClicked: note("its button") }
            }
        }
        Rows {
            id: sections
            model: ListModel {
                ListElement { name: "Apple"; kind: "Fruit" }
                ListElement { name: "Leek"; kind: "Greens" }
            }
            section.property: "kind"
            section.delegate: Text { text: section }
            footer: Text { text: "The end" }
            delegate: Button { text: name; onClicked: note(text) }
        }
    }
}
