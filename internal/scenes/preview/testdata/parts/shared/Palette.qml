pragma Singleton
import QtQuick 2.15

QtObject {
    property color card: "#ddeeff"
    property color accent: "#2255cc"
}
