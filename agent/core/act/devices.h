// The state of the agent's mouse and keyboard.
#pragma once

#include "core/act/input.h"

namespace qtpw {

struct Devices {
    Spot pointer;
    Qt::MouseButtons buttons;
    Qt::KeyboardModifiers modifiers;
    qint64 stamp = 1; // milliseconds; Qt tells double clicks and flicks by these, not by the real time
    bool delivering = false;
    QPointer<QObject> shortcutButton; // the button that the last key reached as a shortcut
    QPointer<QObject> newChild;       // what the last event added to a parent, while a button was down
    bool dragBegan = false;           // the app has made a QDrag since the last press
};

Devices &devices();

// Marks the time in which an event of the agent's is being delivered.
struct Delivery {
    Delivery() { devices().delivering = true; }
    ~Delivery() { devices().delivering = false; }
};

} // namespace qtpw
