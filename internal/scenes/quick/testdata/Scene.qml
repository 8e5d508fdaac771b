import QtQuick 2.15
import QtQuick.Controls 2.15

// A window that shows what happened in it, so that a test can tell what a click reached and how often.
ApplicationWindow {
    property var events: []

    function note(event) {
        events = events.concat([event])
    }

    title: "Scene"
    width: 800
    height: 600
    visible: true
    footer: Label {
        objectName: "log"
        text: events.join(", ")
    }
}
