"""Describes the VTK views among an app's widgets. Its last expression is its result."""

import math
import sys


def finite(numbers):
    return list(numbers) if numbers and all(map(math.isfinite, numbers)) else None


def members(collection):
    # A collection has one cursor, which the app may be using.
    return [collection.GetItemAsObject(i) for i in range(collection.GetNumberOfItems())]


def describe_actor(prop):
    actor = {"class": prop.GetClassName(), "visible": bool(prop.GetVisibility())}
    if prop.IsA("vtkProp3D"):
        actor.update(position=finite(prop.GetPosition()), bounds=finite(prop.GetBounds()))
    if prop.IsA("vtkActor"):
        actor.update(color=finite(prop.GetProperty().GetColor()), opacity=prop.GetProperty().GetOpacity())
        data = prop.GetMapper() and prop.GetMapper().GetInput()
        if data:
            actor.update(points=data.GetNumberOfPoints(), cells=data.GetNumberOfCells())
    return actor


def describe_renderer(renderer):
    described = {"actors": [describe_actor(prop) for prop in members(renderer.GetViewProps())]}
    if renderer.IsActiveCameraCreated():  # asking for the camera would make one, and keep VTK from aiming it
        camera = renderer.GetActiveCamera()
        described["camera"] = {
            "position": finite(camera.GetPosition()),
            "focalPoint": finite(camera.GetFocalPoint()),
            "viewUp": finite(camera.GetViewUp()),
            "viewAngle": camera.GetViewAngle(),
            "parallel": bool(camera.GetParallelProjection()),
        }
    return described


def views():
    for binding in ("PyQt5", "PyQt6", "PySide2", "PySide6"):
        module = sys.modules.get(binding + ".QtWidgets")
        for widget in module.QApplication.allWidgets() if module else ():
            if hasattr(type(widget), "GetRenderWindow") and widget.isVisible():
                corner = widget.mapToGlobal(widget.rect().topLeft())
                yield {
                    "type": type(widget).__name__,
                    "id": widget.objectName(),
                    "box": [corner.x(), corner.y(), widget.width(), widget.height()],
                    "renderers": [describe_renderer(r) for r in members(widget.GetRenderWindow().GetRenderers())],
                }


sorted(views(), key=lambda view: (view["box"][1], view["box"][0]))
