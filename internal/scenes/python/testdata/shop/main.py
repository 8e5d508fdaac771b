"""A window whose classes, signals, properties and slots are written in Python."""

import atexit
import sys
import threading

import binding

globals().update(binding.load("QtWidgets"))


class Stars(QWidget):
    """Painted and clicked in Python."""

    rated = Signal(int, str)

    def __init__(self):
        super().__init__(objectName="stars")
        self.setFixedSize(100, 20)
        self._rating = 0

    def set_rating(self, rating):
        self._rating = rating
        self.rated.emit(rating, "*" * rating)
        self.update()

    rating = Property(int, lambda self: self._rating, set_rating)

    def mousePressEvent(self, event):
        self.set_rating(1 + self.mapFromGlobal(QCursor.pos()).x() // 20)

    def paintEvent(self, event):
        painter = QPainter(self)
        painter.fillRect(0, 0, 20 * self._rating, 20, QColor("#ffcc00"))
        painter.end()


class ShopButton(QPushButton):
    pass


class DangerButton(ShopButton):
    pass


class Stock(QAbstractTableModel):
    def __init__(self):
        super().__init__()
        self.edits = {}

    def rowCount(self, parent=QModelIndex()):
        return 0 if parent.isValid() else 2000

    def columnCount(self, parent=QModelIndex()):
        return 2

    def flags(self, index):
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable

    def data(self, index, role):
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole):
            return self.edits.get(index.row(), index.row() * 2) if index.column() else f"Part {index.row()}"
        return None

    def setData(self, index, value, role):
        self.edits[index.row()] = value
        self.dataChanged.emit(index, index)
        return True


class Order:
    def __repr__(self):
        return "Order(7)"


class Shop(QWidget):
    sold = Signal(object)
    counted = Signal(dict, list)
    fetched = Signal(object)

    def __init__(self):
        super().__init__(objectName="shop", windowTitle="Shop")
        self.status = QLabel("Ready", objectName="status")
        self.stock = Stock()
        table = QTableView()
        table.setModel(self.stock)
        layout = QVBoxLayout(self)
        for widget in (self.status, Stars(), table):
            layout.addWidget(widget)
        for kind, text, slot in (
            (ShopButton, "Sell", self.sell),
            (ShopButton, "Fetch", self.fetch),
            (ShopButton, "Ask", self.ask),
            (DangerButton, "Raise", self.fail),
            (DangerButton, "Quit", lambda: QApplication.exit(3)),
            (DangerButton, "Exit", lambda: sys.exit(4)),
        ):
            button = kind(text)
            button.clicked.connect(slot)
            layout.addWidget(button)
        self.fetched.connect(self.show_rows)
        self.setProperty("order", Order())

    basket = Property("QVariant", lambda self: {"items": [("bolt", 2)], "total": 2.5, "paid": False, 7: None})

    @Slot(int, int, result=int)
    def add(self, a, b):
        return a + b

    def sell(self):
        self.sold.emit(Order())
        self.counted.emit({"bolt": 2}, [1, "é"])

    def fetch(self):
        threading.Thread(target=lambda: self.fetched.emit([1, 2, 3])).start()

    def show_rows(self, rows):
        self.status.setText(f"{len(rows)} rows")

    def ask(self):
        self.status.setText("Hello " + QInputDialog.getText(self, "Customer", "Name")[0])

    def fail(self):
        raise ValueError("out of stock")


atexit.register(lambda: open(QDir.home().filePath("goodbye"), "w").close())
app = QApplication(sys.argv)
shop = Shop()
shop.show()
sys.exit(binding.run(app))
