"""An app for PyInstaller to freeze."""

import sys

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QApplication, QPushButton

app = QApplication(sys.argv)
button = QPushButton("Greet")
button.clicked.connect(lambda: button.setText("Hello from " + qVersion()))
button.show()
sys.exit(app.exec())
