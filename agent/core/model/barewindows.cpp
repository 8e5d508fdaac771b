#include "core/model/barewindows.h"

#include "core/app/windows.h"

#include <QGuiApplication>
#include <QWindow>

namespace qtpw {
namespace {

class BareWindows final : public Family, public Adapter {
public:
    bool roots(Walk &walk, Visit visit) const override {
        const QWindowList windows = QGuiApplication::topLevelWindows();
        return std::all_of(windows.begin(), windows.end(), [&](QWindow *window) {
            const Element e = elementFor(window);
            return !e || !(window->isVisible() || walk.hidden) || hostOfWindow(e) || visit(e);
        });
    }

    Element elementFor(QObject *object) const override {
        const auto *window = qobject_cast<QWindow *>(object);
        // A drag's picture and the recorder's outline are transparent for input, and no part of the app.
        const bool bare = window && !window->inherits("QWidgetWindow") && !window->inherits("QQuickWindow") &&
                          !(window->flags() & Qt::WindowTransparentForInput) && window->type() != Qt::Desktop;
        return bare ? Element{this, object} : Element{};
    }

    Element elementAt(QWindow *window, QPointF) const override { return elementFor(window); }

    Role role(const Element &e) const override {
        return hostOfWindow(e) ? Role::None : window(e)->type() == Qt::Dialog ? Role::Dialog : Role::Window;
    }

    QString text(const Element &e, Text which) const override {
        switch (which) {
        case Text::Title:
            return window(e)->title();
        case Text::Id:
            return e.object->objectName();
        case Text::Type:
            return QLatin1String(e.object->metaObject()->className());
        default:
            return {};
        }
    }

    States states(const Element &e) const override {
        return (window(e)->isVisible() ? 0u : Hidden) | (window(e)->isModal() ? Modal : 0u) |
               (window(e) == QGuiApplication::focusWindow() ? Focused : 0u);
    }

    Element parent(const Element &e) const override { return hostOfWindow(e); }
    QWindow *window(const Element &e) const override { return static_cast<QWindow *>(e.object); }
    QRectF bounds(const Element &e) const override { return {window(e)->mapToGlobal(QPoint()), window(e)->size()}; }
    Element cover(const Element &, QPointF) const override { return {}; }

private:
    Element hostOfWindow(const Element &e) const { return qtpw::hostOf(window(e)); }
};

} // namespace

Family &bareWindows() {
    static auto *family = new BareWindows;
    return *family;
}

} // namespace qtpw
