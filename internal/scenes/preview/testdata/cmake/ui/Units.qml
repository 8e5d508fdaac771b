pragma Singleton
import QtQuick

QtObject {
    property string degrees: "°C"
}
