pragma Singleton
import QtQuick

QtObject {
    readonly property color sky: "#1e5aa8"
    readonly property color ink: "white"
}
