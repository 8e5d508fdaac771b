// The adapter for windows.
#include "core/serve/task.h"
#include "quick/act/operations.h"
#include "quick/items/tree.h"
#include "quick/qml/names.h"
#include "quick/scene/geometry.h"
#include "quick/scene/popups.h"

namespace qtpw::quick {
namespace {

class WindowAdapter final : public Adapter {
public:
    Role role(const Element &e) const override {
        if (host(e))
            return Role::None;
        switch (scene(e)->type()) {
        case Qt::Dialog:
        case Qt::Sheet:
            return Role::Dialog;
        case Qt::ToolTip:
            return Role::ToolTip;
        default:
            return Role::Window;
        }
    }

    QString text(const Element &e, Text which) const override {
        switch (which) {
        case Text::Title:
            return host(e) ? QString() : scene(e)->title();
        case Text::Id:
            return host(e) ? QString() : idOf(e.object);
        case Text::Type:
            return typeNameOf(e.object);
        default:
            return {};
        }
    }

    States states(const Element &e) const override {
        const Qt::WindowType type = scene(e)->type();
        return inheritedStates(scene(e)) | (scene(e)->isModal() ? Modal : 0u) |
               (type == Qt::Popup || type == Qt::ToolTip ? Popup : 0u);
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        return eachItemBelow(scene(e), walk, visit);
    }

    Element parent(const Element &e) const override { return host(e); }
    bool hasId(const Element &e, const QString &id) const override { return !host(e) && goesBy(e.object, id); }
    bool isType(const Element &e, const QByteArray &name) const override { return inheritsType(e.object, name); }
    QWindow *window(const Element &e) const override { return inputWindowOf(scene(e)); }
    QRectF bounds(const Element &e) const override { return {originOf(scene(e)), scene(e)->size()}; }
    QRectF visibleBounds(const Element &e) const override { return visibleBoundsOf(scene(e)); }

    Element cover(const Element &e, QPointF point) const override {
        const Element outer = host(e);
        return outer ? outer->cover(outer, point) : Element();
    }

    bool focus(const Element &e) const override {
        const Element outer = host(e);
        return !outer || scene(e)->handle() || outer->focus(outer);
    }

    std::optional<Outcome> perform(const Element &e, Task &task) const override {
        return task.op == "chooseFiles" ? chooseFiles(e, task) : seeBeforeReading(e, task);
    }

private:
    static QQuickWindow *scene(const Element &e) { return static_cast<QQuickWindow *>(e.object); }
    static Element host(const Element &e) { return hostOfScene(scene(e)); }
};

const WindowAdapter windowAdapter;

} // namespace

Element windowElement(QQuickWindow *scene) {
    if (QQuickItem *popup = popupFilling(scene))
        return elementOf(popup);
    return scene ? Element{&windowAdapter, scene} : Element();
}

} // namespace qtpw::quick
