import QtQuick
import Qt.labs.settings

// The tasks, kept in the user's settings.
ListModel {
    id: store

    property int left
    readonly property Settings settings: Settings {}

    function add(title) {
        append({title, priority: "Normal", hours: 1, done: false})
    }

    function plain(index) {
        const {title, priority, hours, done} = get(index)
        return {title, priority, hours, done}
    }

    function save() {
        const tasks = Array.from({length: count}, (_, i) => plain(i))
        left = tasks.filter(task => !task.done).length
        settings.setValue("tasks", JSON.stringify(tasks))
        settings.sync()
    }

    Component.onCompleted: {
        append(JSON.parse(settings.value("tasks", "[]")))
        save()
        countChanged.connect(save)
        dataChanged.connect(save)
    }
}
