#include "core/act/devices.h"

#include <QCoreApplication>
#include <QtGui/qevent.h>

// Exported for QTest's inline code, and so stable.
#if QT_VERSION_MAJOR >= 6
#include <QPointingDevice>
using TouchDevice = const QPointingDevice;
using TouchPoint = QEventPoint;
namespace QTest {
Q_GUI_EXPORT QPointingDevice *createTouchDevice(QInputDevice::DeviceType, QInputDevice::Capabilities);
}
#else
#include <QTouchDevice>
using TouchDevice = QTouchDevice;
using TouchPoint = QTouchEvent::TouchPoint;
namespace QTest {
Q_GUI_EXPORT QTouchDevice *createTouchDevice(QTouchDevice::DeviceType);
}
#endif
Q_GUI_EXPORT void qt_handleTouchEvent(QWindow *, TouchDevice *, const QList<TouchPoint> &, Qt::KeyboardModifiers);

namespace qtpw {
namespace {

#if QT_VERSION_MAJOR >= 6
TouchDevice *createTouchScreen() {
    return QTest::createTouchDevice(QInputDevice::DeviceType::TouchScreen, QInputDevice::Capability::Position);
}

TouchPoint finger(int id, Qt::TouchPointState state, QPointF point) {
    return TouchPoint(id, TouchPoint::State(state), point, point);
}
#else
TouchDevice *createTouchScreen() {
    return QTest::createTouchDevice(QTouchDevice::TouchScreen);
}

TouchPoint finger(int id, Qt::TouchPointState state, QPointF point) {
    TouchPoint finger(id);
    finger.setState(state);
    finger.setScreenPos(point);
    return finger;
}
#endif

void sendTouch(QWindow *window, Qt::TouchPointState state, const std::vector<QPointF> &points) {
    static TouchDevice *const screen = createTouchScreen();
    QList<TouchPoint> fingers;
    for (const QPointF point : points)
        fingers.append(finger(int(fingers.size()) + 1, state, point));
    const Delivery delivery;
    if (window)
        qt_handleTouchEvent(window, screen, fingers, devices().modifiers);
}

} // namespace

void Input::touch(QWindow *window, const std::vector<std::vector<QPointF>> &frames) {
    const QPointer<QWindow> target(window);
    const auto send = [&](Qt::TouchPointState state, const std::vector<QPointF> &points) {
        then([=] { sendTouch(target, state, points); });
    };
    send(Qt::TouchPointPressed, frames.front());
    for (size_t i = 1; i < frames.size(); ++i) {
        send(Qt::TouchPointMoved, frames[i]);
        // Qt Quick merges the moves between two frames, so each gets a frame.
        then([=] {
            if (QEvent frame(QEvent::UpdateRequest); target && target->inherits("QQuickWindow"))
                QCoreApplication::sendEvent(target, &frame);
        });
        pause();
    }
    send(Qt::TouchPointReleased, frames.back());
}

} // namespace qtpw
