"""main.cpp and models.h under a Python binding."""

import sys

import binding

globals().update(binding.load("QtWidgets", "QtQml", "QtQuick", "QtQuickWidgets"))


def member(name):
    return Property(int, lambda self: getattr(self, name), lambda self, value: setattr(self, name, value))


class Grid(QAbstractTableModel):
    def __init__(self, parent=None):
        super().__init__(parent)
        self._rows, self._columns, self._batch, self._fetched, self._edits = 0, 1, 0, 0, {}

    def set_rows(self, rows):
        self.beginResetModel()
        self._rows = rows
        self.endResetModel()

    rows = Property(int, lambda self: self._rows, set_rows)
    columns = member("_columns")
    batch = member("_batch")

    def rowCount(self, parent=QModelIndex()):
        return 0 if parent.isValid() else self._fetched if self._batch else self._rows

    def columnCount(self, parent=QModelIndex()):
        return self._columns

    def data(self, index, role):
        cell = index.row(), index.column()
        return self._edits.get(cell, "r%dc%d" % cell) if role == Qt.DisplayRole else None

    def setData(self, index, value, role):
        self._edits[index.row(), index.column()] = str(value)
        self.dataChanged.emit(index, index)
        return True

    def flags(self, index):
        return super().flags(index) | Qt.ItemIsEditable

    def headerData(self, section, orientation, role):
        return ("Head %d" if orientation == Qt.Horizontal else "Side %d") % section

    def canFetchMore(self, parent):
        return self._batch > 0 and self._fetched < self._rows

    def fetchMore(self, parent):
        fetched = min(self._rows, self._fetched + self._batch)
        if fetched != self._fetched:
            self.beginInsertRows(QModelIndex(), self._fetched, fetched - 1)
            self._fetched = fetched
            self.endInsertRows()


class Files(QStandardItemModel):
    def __init__(self, parent=None):
        super().__init__(parent)

    def fill(self, columns):
        def add(parent, name, size):
            row = [QStandardItem(name), QStandardItem(f"{size} kB")]
            parent.appendRow(row[:columns])
            return row[0]

        for i in range(100):
            add(add(add(self.invisibleRootItem(), f"Folder {i}", 0), "Notes", 0), f"note {i}.txt", i)
        self.setHorizontalHeaderLabels(["Name", "Size"][:columns])

    columns = Property(int, lambda self: self.columnCount(), fill)


def show_in_widgets(scene, how):
    app = QApplication(sys.argv)
    view = QQuickWidget(scene) if how == "widget" else QQuickView(scene)
    view.setResizeMode(type(view).SizeRootObjectToView)
    embedded = view if how == "widget" else QWidget.createWindowContainer(view)
    embedded.setObjectName("embedded")
    embedded.setFixedSize(300, 300)

    window = QWidget(windowTitle="Outer")
    layout = QVBoxLayout(window)
    layout.addWidget(QLineEdit(placeholderText="Outside"))
    layout.addSpacing(40)
    layout.addWidget(embedded)
    window.move(200, 100)
    window.show()
    return binding.run(app)


def show(scene):
    app = QGuiApplication(sys.argv)
    app.setOrganizationName("qtpw")
    engine = QQmlApplicationEngine(scene)
    return binding.run(app) if engine.rootObjects() else 1


qmlRegisterType(Grid, "Models", 1, 0, "GridModel")
qmlRegisterType(Files, "Models", 1, 0, "FilesModel")
scene = QUrl.fromLocalFile(sys.argv[1])
sys.exit(show_in_widgets(scene, sys.argv[2]) if len(sys.argv) > 2 else show(scene))
