#include "core/app/offscreen.h"

#include "core/app/private.h"

#include <QGuiApplication>
#include <QPlatformSurfaceEvent>
#include <QScreen>
#include <QWindow>

namespace qtpw {
namespace {

// The platform takes a new window's logical geometry for device pixels. It does scale each later one.
class WindowRescaler : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject *object, QEvent *event) override {
        if (event->type() != QEvent::PlatformSurface || !object->isWindowType() ||
            static_cast<QPlatformSurfaceEvent *>(event)->surfaceEventType() != QPlatformSurfaceEvent::SurfaceCreated)
            return false;
        auto *window = static_cast<QWindow *>(object);
        if (const QRect meant = internals::platformGeometry(window);
            window->windowState() == Qt::WindowNoState && meant.isValid())
            window->setGeometry(meant);
        return false;
    }
};

} // namespace

void fitOffscreenPlatform(QSize screen) {
    if (QGuiApplication::platformName() != QLatin1String("offscreen") ||
        QGuiApplication::primaryScreen()->name() == QLatin1String("qtpw"))
        return;
    if (!internals::resizeScreen(screen.width(), screen.height()))
        qWarning("qtpw: this Qt does not let the size of the screen be set");
    if (QT_VERSION_MAJOR == 5 && qGuiApp->devicePixelRatio() != 1)
        qGuiApp->installEventFilter(new WindowRescaler(qGuiApp));
}

} // namespace qtpw
