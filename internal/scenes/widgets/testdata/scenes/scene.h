// `scenes NAME` shows one scene. What happens in it is written to a label with the id "log".
#pragma once

#include <QtWidgets>

#include <functional>

// Declares a scene, as a static object. It fills the main window.
struct Scene {
    Scene(const char *name, std::function<void()> build);
};

QMainWindow *mainWindow();
// Adds to the log.
void note(const QString &event);

// Adds a widget below the others.
template <class W>
W *add(W *widget, const char *id = "") {
    widget->setObjectName(id);
    mainWindow()->centralWidget()->layout()->addWidget(widget);
    return widget;
}

// A button that notes its text, or does something else, when it is clicked.
QPushButton *button(const QString &text, std::function<void()> clicked = {});
// An action that notes its text.
QAction *action(const QString &text);
QIcon plainIcon();
