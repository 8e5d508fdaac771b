pragma Singleton
import QtQuick 2.15

QtObject {
    readonly property color brand: "#ff8800"
}
