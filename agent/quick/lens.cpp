// The pixels of Quick's windows.
#include "core/picture/lens.h"

#include "core/app/private.h"
#include "quick/scene/geometry.h"

#include <QSGRendererInterface>

namespace qtpw::quick {
namespace {

bool needsGpu(const QQuickItem *item) {
    static constexpr const char *types[] = {"QQuickShaderEffect", "QQuickFramebufferObject", "QQuickRhiItem",
                                            "QQuick3DViewport", "QQuickParticlePainter"};
    return (item->flags() & QQuickItem::ItemHasContents) &&
           std::any_of(std::begin(types), std::end(types), [&](const char *type) { return item->inherits(type); });
}

void addGapsBelow(const QQuickItem *item, std::vector<QRect> &gaps) {
    if (!item->isVisible() || item->opacity() == 0)
        return;
    if (const QRect gap = needsGpu(item) ? clippedAbove(item, boundsOf(item)).toRect() : QRect(); !gap.isEmpty())
        gaps.push_back(gap);
    for (const QQuickItem *child : item->childItems())
        addGapsBelow(child, gaps);
}

class QuickLens final : public Lens {
    QImage pixels(QWindow *window) const override {
        auto *scene = qobject_cast<QQuickWindow *>(window);
        if (!scene)
            return {};
        // Grabbing renders another frame, and gives nothing offscreen on Qt 5.
        const QImage drawn = internals::backingImage(window);
        return drawn.isNull() ? scene->grabWindow() : drawn;
    }

    void addGaps(QWindow *window, std::vector<QRect> &gaps) const override {
        const auto *scene = qobject_cast<QQuickWindow *>(window);
        const QSGRendererInterface *renderer = scene ? scene->rendererInterface() : nullptr;
        if (renderer && renderer->graphicsApi() == QSGRendererInterface::Software)
            addGapsBelow(scene->contentItem(), gaps);
    }

    // A style's own cursor is an item, which the editor keeps at the cursor's place.
    std::function<void()> hideCursor(QObject *focus) const override {
        const auto *editor = qobject_cast<QQuickItem *>(focus);
        const QObject *delegate = editor ? editor->property("cursorDelegate").value<QObject *>() : nullptr;
        const QRectF place = focus->property("cursorRectangle").toRectF();
        for (QQuickItem *item : delegate ? editor->childItems() : QList<QQuickItem *>()) {
            if (item->isVisible() && item->position() == place.topLeft() && item->height() == place.height() &&
                item->width() < place.height()) {
                item->setVisible(false);
                return [cursor = QPointer(item)] {
                    if (cursor)
                        cursor->setVisible(true);
                };
            }
        }
        return {};
    }
};

const QuickLens quickLens;

} // namespace
} // namespace qtpw::quick
