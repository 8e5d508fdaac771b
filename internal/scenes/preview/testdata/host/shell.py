"""A shell that brings a QML type of its own, which runs programs."""

import subprocess
import sys

from PyQt6.QtCore import QObject, pyqtSlot
from PyQt6.QtGui import QGuiApplication
from PyQt6.QtQml import QQmlApplicationEngine, qmlRegisterType


class Process(QObject):
    @pyqtSlot("QStringList", result=str)
    def run(self, command):
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()


app = QGuiApplication(sys.argv)
qmlRegisterType(Process, "Shell", 1, 0, "Process")
engine = QQmlApplicationEngine(sys.argv[1].removeprefix("--config="))
sys.exit(app.exec())
