"""A window with one of each kind of control. The argument is Qt's major version."""
import importlib
import os
import sys

QtCore, QtGui, W = (importlib.import_module(f"PyQt{sys.argv[1]}.Qt{name}") for name in ("Core", "Gui", "Widgets"))
Qt = QtCore.Qt
app = W.QApplication(sys.argv[:1])
window = W.QMainWindow(windowTitle="Form")
log = W.QLabel(objectName="log", wordWrap=True)


def note(text):
    log.setText(f"{log.text()} {text}".strip())


def sign_in():
    dialog = W.QDialog(window, windowTitle="Sign In")
    user, password = W.QLineEdit(), W.QLineEdit(echoMode=W.QLineEdit.EchoMode.Password)
    rows = W.QFormLayout(dialog)
    rows.addRow("User:", user)
    rows.addRow("Password:", password)
    rows.addRow(W.QPushButton("OK", clicked=dialog.accept))
    note(f"{user.text()}/{password.text()}" if dialog.exec() else "rejected")


def about():
    box = W.QDialog(window, windowTitle="About")
    W.QVBoxLayout(box).addWidget(W.QPushButton("Done", clicked=box.close))
    box.exec()
    note("about")


class Canvas(W.QWidget):
    def mousePressEvent(self, event):
        note(f"down {event.pos().x()},{event.pos().y()}")

    def mouseReleaseEvent(self, event):
        note(f"up {event.pos().x()},{event.pos().y()}")

    def wheelEvent(self, event):
        self.setToolTip("zoomed")


file = window.menuBar().addMenu("&File")
file.addAction("&Open…", lambda: note(os.path.basename(W.QFileDialog.getOpenFileName(window, "Open", *sys.argv[2:])[0])))
file.addMenu("&Recent").addAction("notes", lambda: note("recent"))
file.addAction("&Save", lambda: note("saved")).setShortcut("Ctrl+S")
file.addAction("Comment", lambda: note("commented")).setShortcut("Ctrl+K, Ctrl+C")
file.addAction("Sign &In", sign_in)
file.addAction("&About", about)
file.addAction("Crash", os.abort)
window.menuBar().addMenu("&View").addAction("&Wrap").setCheckable(True)

colour = W.QComboBox()
colour.addItems(["Red", "Green", "Blue"])
size = W.QComboBox()
size.addItems(["Small", "Medium", "Large"])
more = W.QPushButton("More")
more.setMenu(W.QMenu(more))
more.menu().addAction("Export", lambda: note("exported"))
people = W.QTableWidget(2, 2)
people.setHorizontalHeaderLabels(["Name", "City"])
for i, text in enumerate(["Ada", "London", "Linus", "Helsinki"]):
    people.setItem(i // 2, i % 2, W.QTableWidgetItem(text))
people.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
context = W.QMenu(people)
context.addAction("Greet", lambda: note("greeted " + people.currentItem().text()))
people.customContextMenuRequested.connect(lambda at: context.exec(people.viewport().mapToGlobal(at)))
folders = W.QTreeWidget(headerHidden=True)
W.QTreeWidgetItem(W.QTreeWidgetItem(folders, ["src"]), ["main.go"])
folders.itemDoubleClicked.connect(lambda item: note("opened " + item.text(0)))
todo, done = W.QListWidget(), W.QListWidget()
todo.addItems(["Write", "Test"])
for view in todo, done:
    view.setDragDropMode(W.QListWidget.DragDropMode.DragDrop)
    view.setDefaultDropAction(Qt.DropAction.MoveAction)
canvas = Canvas(objectName="canvas")
for tall in people, folders, todo, done, canvas:
    tall.setFixedHeight(100)

window.setCentralWidget(W.QWidget())
form = W.QFormLayout(window.centralWidget())
for row in [
    ("Title:", W.QLineEdit()), ("Notes:", W.QPlainTextEdit(maximumHeight=60)), (W.QCheckBox("Urgent"),), ("Colour:", colour),
    ("Size:", size), ("Copies:", W.QSpinBox()), ("Volume:", W.QSlider(Qt.Orientation.Horizontal, maximum=10)), (more,),
    ("People:", people), ("Folders:", folders), ("To do:", todo), ("Done:", done), (canvas,), (log,),
]:
    form.addRow(*row)
window.setFixedSize(500, 1000)
window.show()
app.exec()
