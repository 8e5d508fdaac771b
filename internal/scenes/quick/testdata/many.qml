import QtQuick 2.15

Scene {
    ListView {
        id: huge
        width: 150; height: 250; clip: true
        model: 50000
        delegate: Tile { text: "h" + index }
    }
}
