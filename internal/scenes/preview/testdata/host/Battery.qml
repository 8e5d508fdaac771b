import QtQuick
import Shell

Text {
    Process { id: process }
    Component.onCompleted: text = process.run(["battery-level", "--unit", "per cent", ""])
}
