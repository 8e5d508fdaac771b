import QtQuick
import QtQuick.Controls.Material
import QtQuick.Layouts

ItemDelegate {
    id: row

    required property int index
    required property string title
    required property string priority
    required property int hours
    required property bool done

    signal doneToggled(bool done)
    signal removeRequested

    topPadding: 4
    bottomPadding: 4
    contentItem: RowLayout {
        spacing: 12

        CheckBox {
            Accessible.name: qsTr("Done")
            checked: row.done
            onToggled: row.doneToggled(checked)
        }
        Label {
            id: titleLabel
            Layout.fillWidth: true
            text: row.title
            textFormat: Text.PlainText
            elide: Text.ElideRight
            font.pixelSize: 15
            font.strikeout: row.done
            opacity: row.done ? 0.5 : 1
        }
        Label {
            visible: row.priority !== "Normal"
            text: row.priority
            color: row.priority === "High" ? "#b3261e" : "#49556b"
            font.pixelSize: 12
            padding: 4
            leftPadding: 10
            rightPadding: 10
            background: Rectangle { radius: height / 2; color: row.priority === "High" ? "#fde7e5" : "#e8ecf4" }
        }
        Label {
            text: qsTr("%1 h").arg(row.hours)
            color: Material.secondaryTextColor
        }
        ToolButton {
            Accessible.name: qsTr("Remove")
            text: "✕"
            Material.foreground: Material.Grey
            onClicked: row.removeRequested()
        }
    }
}
