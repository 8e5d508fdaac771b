"""An app to attach to, whose Qt is loaded with RTLD_LOCAL. Its argument is the major version of Qt."""
import ctypes
import importlib
import sys

ctypes.CDLL(None).prctl(0x59616D61, ctypes.c_ulong(-1))  # PR_SET_PTRACER_ANY, for a machine with Yama
widgets = importlib.import_module(f"PyQt{sys.argv[1]}.QtWidgets")

app = widgets.QApplication([])
window = widgets.QWidget(windowTitle="Counter")
total = widgets.QLabel("0", objectName="total")
layout = widgets.QVBoxLayout(window)
layout.addWidget(total)
layout.addWidget(widgets.QPushButton("Add", clicked=lambda: total.setNum(int(total.text()) + 1)))
window.show()
app.exec()
