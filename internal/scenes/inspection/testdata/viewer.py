"""A VTK view with a red cone on blue, under a label."""

import sys

from PyQt5.QtWidgets import QApplication, QLabel, QVBoxLayout, QWidget
import vtkmodules.vtkInteractionStyle  # noqa: F401
import vtkmodules.vtkRenderingOpenGL2  # noqa: F401
from vtkmodules.qt.QVTKRenderWindowInteractor import QVTKRenderWindowInteractor
from vtkmodules.vtkFiltersSources import vtkConeSource
from vtkmodules.vtkRenderingCore import vtkActor, vtkPolyDataMapper, vtkRenderer

app = QApplication(sys.argv)
window = QWidget()
view = QVTKRenderWindowInteractor(window)
view.setObjectName("view")
layout = QVBoxLayout(window)
layout.addWidget(QLabel("Cone"))
layout.addWidget(view, 1)

cone, mapper, actor, renderer = vtkConeSource(), vtkPolyDataMapper(), vtkActor(), vtkRenderer()
mapper.SetInputConnection(cone.GetOutputPort())
actor.SetMapper(mapper)
actor.GetProperty().SetColor(1, 0, 0)
actor.GetProperty().LightingOff()
renderer.AddActor(actor)
renderer.SetBackground(0, 0, 1)
renderer.GetActiveCamera().SetPosition(0, 0, 4)
view.GetRenderWindow().AddRenderer(renderer)

window.resize(300, 260)
window.show()
view.Initialize()
sys.exit(app.exec_())
