"""Controls with ways of their own. The argument is Qt's major version."""
import importlib
import sys

QtCore, W = (importlib.import_module(f"PyQt{sys.argv[1]}.Qt{name}") for name in ("Core", "Widgets"))
Qt = QtCore.Qt
app = W.QApplication(sys.argv[:1])
window = W.QTabWidget(windowTitle="Extras")
window.addTab(W.QLabel("Welcome"), "Start")
window.addTab(W.QWidget(), "Options")

city = W.QLineEdit()
city.setCompleter(W.QCompleter(["Paris", "Parma"], city))
font = W.QComboBox(editable=True)
font.addItems(["Sans", "Serif"])
chat = W.QLineEdit()
sent = W.QListWidget(maximumHeight=60)
chat.returnPressed.connect(lambda: (sent.addItem(chat.text()), chat.clear()))
extras = W.QListWidget(maximumHeight=60)
W.QListWidgetItem("Milk", extras).setCheckState(Qt.CheckState.Unchecked)
story = W.QPlainTextEdit("Once upon a time. " * 30, maximumHeight=60)
due = W.QDateEdit(QtCore.QDate(2030, 1, 1), displayFormat="yyyy-MM-dd")
stock = W.QTableWidget(1, 2, maximumHeight=80)
stock.setHorizontalHeaderLabels(["Part", "Count"])
stock.setItem(0, 0, W.QTableWidgetItem("Bolt"))
stock.setItem(0, 1, W.QTableWidgetItem())
stock.item(0, 1).setData(Qt.ItemDataRole.EditRole, 3)

form = W.QFormLayout(window.widget(1))
for row in [("City:", city), ("Font:", font), ("Chat:", chat), ("Sent:", sent), ("Extras:", extras), ("Story:", story),
            ("Due:", due), ("Stock:", stock), (W.QRadioButton("Fast"),)]:
    form.addRow(*row)
window.show()
app.exec()
