// The pixels of widgets' windows.
#include "core/picture/lens.h"

#include "core/app/activity.h"
#include "core/app/private.h"
#include "core/model/family.h"
#include "widgets/base/screen.h"

#include <QApplication>

namespace qtpw::widgets {
namespace {

QWidget *topWidgetOf(QWindow *window) {
    return window->isTopLevel() ? qobject_cast<QWidget *>(elementFor(window).object) : nullptr;
}

// The widgets in a window that draw into a texture or a scene of their own, and not with the others.
std::vector<QPointer<QWidget>> selfDrawingIn(const QWidget *top) {
    static std::vector<QPointer<QWidget>> known;
    static quint64 knownAt = 0;
    if (std::exchange(knownAt, showCount()) != showCount()) {
        known.clear();
        QHash<const QMetaObject *, bool> kinds; // inherits() compares names, which is slow over 10,000 widgets
        for (QWidget *widget : QApplication::allWidgets()) {
            auto kind = kinds.find(widget->metaObject());
            if (kind == kinds.end())
                kind = kinds.insert(widget->metaObject(), widget->inherits("QOpenGLWidget") ||
                                                              widget->inherits("QRhiWidget") ||
                                                              widget->inherits("QQuickWidget"));
            if (*kind)
                known.emplace_back(widget);
        }
    }
    std::vector<QPointer<QWidget>> found;
    std::copy_if(known.begin(), known.end(), std::back_inserter(found),
                 [&](const QWidget *widget) { return widget && widget->isVisible() && widget->window() == top; });
    return found;
}

// Offscreen has no OpenGL, and its Quick scenes are painted in software like any widget.
bool lacksGpu() {
    return QGuiApplication::platformName() == QLatin1String("offscreen");
}

class WidgetLens final : public Lens {
    void draw(QWindow *window) const override {
        constexpr int sceneDelay = 5; // how long a QQuickWidget gathers changes, in milliseconds
        const QPointer<QWidget> top = topWidgetOf(window);
        for (const QPointer<QWidget> &widget : top ? selfDrawingIn(top) : std::vector<QPointer<QWidget>>())
            if (widget && widget->inherits("QQuickWidget"))
                fireTimers(widget, sceneDelay);
        if (top)
            QCoreApplication::sendPostedEvents(top, QEvent::UpdateRequest);
    }

    bool drawsOnScreen(QWindow *window) const override {
        const auto *widget = qobject_cast<QWidget *>(elementFor(window).object);
        return widget && widget->testAttribute(Qt::WA_PaintOnScreen);
    }

    QImage pixels(QWindow *window) const override {
        QWidget *top = topWidgetOf(window);
        if (!top || drawsOnScreen(window))
            return {};
        // The backing store has holes where textures go.
        return lacksGpu() || selfDrawingIn(top).empty() ? internals::backingImage(top->backingStore())
                                                        : top->grab().toImage();
    }

    void addGaps(QWindow *window, std::vector<QRect> &gaps) const override {
        if (lacksGpu() && drawsOnScreen(window))
            gaps.emplace_back(window->mapToGlobal(QPoint()), window->size());
        const QWidget *top = topWidgetOf(window);
        for (const QPointer<QWidget> &widget : top ? selfDrawingIn(top) : std::vector<QPointer<QWidget>>()) {
            if (QWindow *scene = widget->inherits("QQuickWidget") ? internals::quickWindowOf(widget) : nullptr) {
                for (const Lens *lens : lenses())
                    lens->addGaps(scene, gaps);
            } else if (lacksGpu()) {
                gaps.push_back(clipped(widget, widget->rect()).toRect());
            }
        }
    }
};

const WidgetLens widgetLens;

} // namespace
} // namespace qtpw::widgets
