#include "core/picture/lens.h"

#include "core/app/private.h"
#include "core/app/windows.h"

#include <QAbstractEventDispatcher>
#include <QGuiApplication>
#include <QScreen>
#include <QStyleHints>
#include <QTimerEvent>

namespace qtpw {
namespace {

std::vector<const Lens *> &lensList() {
    static std::vector<const Lens *> list;
    return list;
}

// A native widget has a window too, but as a rule its pixels are in its top-level window's.
void addWithEmbedded(QWindow *window, std::vector<QPointer<QWindow>> &windows) {
    const auto drawsOnScreen = [&](const Lens *lens) { return lens->drawsOnScreen(window); };
    if (window->isTopLevel() || !window->inherits("QWidgetWindow") ||
        std::any_of(lenses().begin(), lenses().end(), drawsOnScreen))
        windows.emplace_back(window);
    const QWindowList all = QGuiApplication::allWindows(); // newest first
    for (auto inner = all.rbegin(); inner != all.rend(); ++inner)
        if ((*inner)->parent() == window && (*inner)->isVisible() && (*inner)->handle())
            addWithEmbedded(*inner, windows);
}

std::vector<QPointer<QWindow>> shownWindows(QWindow *only) {
    std::vector<QPointer<QWindow>> windows;
    for (QWindow *window : stackedWindows())
        if (!only || window == only)
            addWithEmbedded(window, windows);
    return windows;
}

QImage imageOf(QWindow *window) {
    for (const Lens *lens : lenses())
        if (QImage image = lens->pixels(window); !image.isNull())
            return image;
    if (QImage image = internals::backingImage(window); !image.isNull())
        return image;
    // Offscreen makes up a picture for a window that has none.
    if (window->surfaceType() != QSurface::RasterSurface &&
        QGuiApplication::platformName() == QLatin1String("offscreen"))
        return {};
    return window->screen()->grabWindow(window->winId()).toImage();
}

Surface surfaceOf(QWindow *window) {
    Surface surface{
        window, {window->mapToGlobal(QPoint()), window->size()}, {}, window->size() * window->devicePixelRatio(), {}};
    for (const Lens *lens : lenses())
        lens->addGaps(window, surface.gaps);
    QImage image = imageOf(window);
    if (image.isNull()) {
        image = QImage(surface.size, QImage::Format_RGB32);
        image.fill(Qt::gray);
        surface.gaps = {surface.box};
    }
    const bool usable = image.format() == QImage::Format_RGB32 || image.format() == QImage::Format_ARGB32_Premultiplied;
    surface.image = usable ? image : image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
    surface.size = surface.size.boundedTo(image.size());
    return surface;
}

// An embedded window shows only inside the windows around it.
void clipToParents(Surface &surface) {
    QRect box = surface.box;
    for (const QWindow *outer = surface.window->parent(); outer; outer = outer->parent())
        box &= QRect(outer->mapToGlobal(QPoint()), outer->size());
    if (box == surface.box)
        return;
    const qreal scale = surface.window->devicePixelRatio();
    surface.size = box.size() * scale;
    surface.image = surface.image.copy({(box.topLeft() - surface.box.topLeft()) * scale, surface.size});
    surface.box = box;
}

} // namespace

void Surface::encode(Encoder &out, int id, const std::vector<QRect> &patches) const {
    out.map(6).key("id").number(id).key("box").box(box).key("gaps").boxes(gaps);
    out.key("size").array(2).number(size.width()).number(size.height());
    out.key("opaque").flag(image.format() == QImage::Format_RGB32);
    out.key("patches").array(patches.size());
    for (const QRect &patch : patches) {
        const size_t rowSize = 4 * size_t(patch.width());
        out.array(2).box(patch).byteString(rowSize * size_t(patch.height()));
        for (int y = patch.top(); y <= patch.bottom(); ++y)
            out.raw(std::string_view(reinterpret_cast<const char *>(image.constScanLine(y)) + 4 * patch.x(), rowSize));
    }
}

Lens::Lens() {
    lensList().push_back(this);
}

const std::vector<const Lens *> &lenses() {
    return lensList();
}

void fireTimers(QObject *object, int interval, bool exactly) {
    const QPointer<QObject> alive(object);
    for (const auto &timer : QAbstractEventDispatcher::instance()->registeredTimers(object)) {
        QTimerEvent event(timer.timerId);
        if (alive && (exactly ? timer.interval == interval : timer.interval <= interval))
            QCoreApplication::sendEvent(object, &event);
    }
}

void drawWindows() {
    for (const QPointer<QWindow> &window : shownWindows(nullptr)) {
        for (const Lens *lens : lenses())
            if (window)
                lens->draw(window);
        if (window && window->isExposed() && internals::awaitsUpdate(window)) {
            QEvent request(QEvent::UpdateRequest);
            QCoreApplication::sendEvent(window, &request);
        }
    }
}

std::vector<Surface> surfaces(QWindow *only) {
    std::vector<Surface> all;
    for (const QPointer<QWindow> &window : shownWindows(only)) {
        if (!window || !window->isExposed() || window->size().isEmpty())
            continue;
        Surface surface = surfaceOf(window);
        if (surface.window)
            clipToParents(surface);
        if (!surface.size.isEmpty())
            all.push_back(std::move(surface));
    }
    return all;
}

// Qt cannot be told to hide the cursor. But each editor turns its cursor on and starts its timer anew when the flash
// time changes, and that timer's first tick turns it off.
HiddenCursor::HiddenCursor() {
    constexpr int unusualInterval = 17'777; // from 20 s on, Qt would round it
    const QPointer<QObject> focus = QGuiApplication::focusObject();
    if (!focus)
        return;
    QStyleHints *hints = QGuiApplication::styleHints();
    undo_.emplace_back([hints, before = hints->cursorFlashTime()] {
        hints->setCursorFlashTime(-1); // follow the platform again
        if (hints->cursorFlashTime() != before)
            hints->setCursorFlashTime(before);
    });
    hints->setCursorFlashTime(2 * unusualInterval);
    if (!focus)
        return;
    const QObjectList inside = focus->findChildren<QObject *>() << focus.data();
    for (const QPointer<QObject> &object : std::vector<QPointer<QObject>>(inside.begin(), inside.end()))
        if (object)
            fireTimers(object, unusualInterval, true);
    for (const Lens *lens : lenses())
        if (auto undo = focus ? lens->hideCursor(focus) : nullptr)
            undo_.push_back(std::move(undo));
}

HiddenCursor::~HiddenCursor() {
    for (const auto &undo : undo_)
        undo();
}

} // namespace qtpw
