"""A form with a part for each audit rule, and more to inspect. Arguments: 5 or 6, then "faulty" or "sound"."""

import importlib
import sys
import threading

for module in ("QtCore", "QtGui", "QtWidgets"):
    globals().update(vars(importlib.import_module(f"PyQt{sys.argv[1]}.{module}")), __name__="__main__")

faulty = sys.argv[2] == "faulty"
app = QApplication(sys.argv)
window = QMainWindow(windowTitle="Form")
page = QWidget()
window.setCentralWidget(page)
window.resize(700, 620)


def pick(wrong, right):
    return wrong if faulty else right


def put(widget, name, x, y, width=None, height=None, parent=page):
    widget.setParent(parent)
    widget.setObjectName(name)
    widget.adjustSize()
    widget.setGeometry(x, y, widget.width() if width is None else width, widget.height() if height is None else height)
    return widget


# clipped-text
put(QLabel("A label that is far too long"), "narrowLabel", 10, 10, pick(60, None))
put(QLabel("Words that wrap onto three or more lines", wordWrap=True), "lowLabel", 300, 10, 100, pick(20, 120))
put(QPushButton("Download everything"), "narrowButton", 10, 40, pick(50, None))
combo = QComboBox(accessibleName="Country")
combo.addItem("The United Kingdom")
put(combo, "narrowCombo", 10, 80, pick(70, None))
scroller = put(QScrollArea(horizontalScrollBarPolicy=pick(Qt.ScrollBarPolicy.ScrollBarAlwaysOff, Qt.ScrollBarPolicy.ScrollBarAsNeeded)), "scroller", 450, 10, 150, 100)
scrolled = QWidget()
scrolled.resize(400, 600)
put(QLabel("This runs on past the right edge of its area"), "unreachable", 5, 500, parent=scrolled)
put(QCheckBox("Wide"), "stretched", 5, 5, 390, parent=scrolled)
put(QCheckBox("Far too wide for its scroll area"), "wordy", 5, 50, 390, parent=scrolled)
scroller.setWidget(scrolled)

# overlap
put(QPushButton("Under"), "under", 10, 140, 100, 30)
put(QPushButton("Over"), "over", pick(60, 110), 140, 100, 30)
search = put(QLineEdit(accessibleName="Search"), "search", 300, 140, 200, 30)
put(QToolButton(text="x"), "inField", 474, 144, 22, 22)

# no-size
put(QPushButton("Flat"), "flat", 10, 180, 80, pick(0, 30))
put(QPushButton("Hidden"), "hidden", 100, 180, 0, 0).hide()

# outside-parent
overflowing = put(QToolBar(), "overflowing", 300, 220, 90, 40)
for text in ("First", "Second", "Third", "Fourth"):
    overflowing.addWidget(QPushButton(text))
frame = put(QFrame(), "panel", 10, 220, 150, 40)
put(QPushButton("Stray"), "stray", pick(120, 10), 5, 80, 30, frame)

# no-name
put(QToolButton(toolTip=pick("", "Refresh")), "nameless", 640, 280, 30, 30)

# mnemonic-clash
put(QPushButton("&Save"), "save", 10, 330)
put(QCheckBox(pick("&Sync", "S&ync")), "sync", 150, 330)
put(QPushButton("&Stop", enabled=False), "stop", 300, 330)
file_menu = window.menuBar().addMenu("&File")
open_action = file_menu.addAction("&Open…")
open_action.setObjectName("open")
open_action.setShortcut("Ctrl+O")
recent = file_menu.addMenu("&Recent")
recent.addAction("&Clear")
recent.addAction(pick("&Close All", "Close &All"))
wrap = file_menu.addAction("&Wrap")
wrap.setCheckable(True)
wrap.setChecked(True)
window.addToolBar("Main").addAction(open_action)

# shortcut-clash
file_menu.addAction("Op&tions").setShortcut(pick("Ctrl+O", "Ctrl+T"))
for field in (search, combo):
    QShortcut(QKeySequence("F2"), field, context=Qt.ShortcutContext.WidgetShortcut)
spare = QAction("Spare", window, shortcut="Ctrl+O")

# wrong-thread
worker = QThread()
model = QStringListModel(["one"])
put(QListView(), "names", 10, 380, 150, 60).setModel(model)
status = put(QLabel("Ready"), "status", 300, 380)
if faulty:
    model.moveToThread(worker)
    thread = threading.Thread(target=lambda: QTimer(status))
    thread.start()
    thread.join()

# More to inspect.
ticker = QTimer(page, objectName="ticker", interval=250)
ticker.timeout.connect(lambda: None)
put(QLineEdit("hunter2 hunter2", placeholderText="Password", echoMode=QLineEdit.EchoMode.Password), "password", 450, 380, 150)
scene = QGraphicsScene()
box = scene.addRect(0, 0, 40, 20)
box.setPos(5, 7)
box.setZValue(2)
QGraphicsSimpleTextItem("Pump", box)
scene.addEllipse(0, 0, 9, 9).hide()
put(QGraphicsView(scene), "plant", 10, 450, 150, 80)

window.show()
sys.exit(app.exec())
