#include "core/app/wayland.h"

#include "core/app/private.h"
#include "core/app/windows.h"

#include <QGuiApplication>
#include <QWindow>

#include <utility>

namespace qtpw {
namespace {

bool compositorIsOurs = false, compositorOwesAnswer = false;

class WaylandWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *object, QEvent *event) override {
        if (!object->isWindowType())
            return false;
        // Until it has seen input, Qt shows a menu as a window of its own or, in later versions, not at all.
        if (event->type() == QEvent::FocusIn)
            internals::noteWaylandInput(topLevelOf(static_cast<QWindow *>(object)));
        compositorOwesAnswer |= event->type() == QEvent::Show || event->type() == QEvent::Expose;
        return false;
    }
};

} // namespace

bool onWayland() {
    return QGuiApplication::platformName().startsWith(QLatin1String("wayland"));
}

bool onForeignCompositor() {
    return onWayland() && !compositorIsOurs;
}

void manageWaylandWindows() {
    compositorIsOurs = true;
    // The compositor activates a window once it is drawn, by when a test may have clicked into another.
    internals::ignorePlatformActivation();
    qGuiApp->installEventFilter(new WaylandWatcher(qGuiApp));
}

bool settleWaylandWindows() {
    if (!std::exchange(compositorOwesAnswer, false))
        return false;
    // It sends a window's size and place when it is next idle, which is after its first answer.
    internals::awaitCompositor();
    internals::awaitCompositor();
    return true;
}

} // namespace qtpw
