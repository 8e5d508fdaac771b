import QtQuick
import QtQuick.Controls
import Models

Scene {
    TreeView {
        id: names
        width: 300; height: 300; clip: true
        model: FilesModel { columns: 1 }
        selectionModel: ItemSelectionModel { model: names.model }
        delegate: TreeViewDelegate { implicitWidth: 300 }
    }
    TreeView {
        id: details
        x: 320; width: 400; height: 300; clip: true
        model: FilesModel { columns: 2 }
        delegate: TreeViewDelegate { implicitWidth: 200 }
    }
}
