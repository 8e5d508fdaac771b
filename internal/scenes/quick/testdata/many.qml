import QtQuick 2.15

Scene {
    ListView {
        id: huge
        width: 150; height: 250; clip: true
        model: 50000
        delegate: Tile { text: "h" + index }
    }
    ListView {
        id: odd
        x: 160; width: 150; height: 250; clip: true
        model: 2500
        delegate: Text { height: 12; text: index === 1234 ? "Overdue" : "o" + index }
    }
}
