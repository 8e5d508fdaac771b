import QtQuick 2.15
import QtQuick.Controls 2.15

Scene {
    StackView {
        id: stack
        width: 400; height: 200; clip: true
        initialItem: step
    }
    Component {
        id: step
        Page {
            Button { text: "Next"; onClicked: { note("depth " + stack.depth); stack.push(step) } }
        }
    }

    TabBar {
        id: bar
        y: 220; width: 400
        Repeater { model: 4; TabButton { text: "Page " + index } }
    }
    SwipeView {
        id: swipe
        anchors { top: bar.bottom; bottom: parent.bottom; left: bar.left; right: bar.right }
        clip: true
        currentIndex: bar.currentIndex
        Repeater { model: 4; Item { Button { text: "Apply"; onClicked: note("page " + index) } } }
    }

    ScrollView {
        id: outer
        x: 420; width: 300; height: 300; clip: true
        Column {
            Button { text: "Top"; onClicked: note(text) }
            Item { width: 1; height: 2000 }
            Flickable {
                width: 250; height: 50; contentWidth: 3000
                Button { x: 2500; text: "Far corner"; onClicked: note(text) }
            }
            Item { width: 1; height: 500 }
        }
    }
}
