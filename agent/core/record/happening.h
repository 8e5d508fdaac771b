// What a person did, read from the events that Qt is about to deliver (recorder.input in Go).
#pragma once

#include "core/model/element.h"

#include <QCborMap>

class QEvent;
class QWindow;

namespace qtpw {

// Whether it is a window that the platform sends events to, and not one that a widget draws off screen.
bool isRealWindow(const QObject *object);
// Describes a person's input to a window, or text from an input method. Empty for any other event.
QCborMap describeInput(QObject *receiver, QEvent *event);

} // namespace qtpw
