#include "widgets/base/hit.h"

#include "widgets/base/screen.h"

#include "core/model/standstill.h"

#include <memory>

namespace qtpw::widgets {
namespace {

using Takers = std::shared_ptr<const std::vector<QWidget *>>;

// The children that can take the mouse, from the top down.
Takers takersIn(const QWidget *parent) {
    const auto takers = std::make_shared<std::vector<QWidget *>>();
    const QRect room = parent->rect();
    for (auto object = parent->children().crbegin(); object != parent->children().crend(); ++object) {
        auto *child = qobject_cast<QWidget *>(*object);
        if (child && !child->isWindow() && !child->isHidden() && child->geometry().intersects(room) &&
            !child->testAttribute(Qt::WA_TransparentForMouseEvents))
            takers->push_back(child);
    }
    return takers;
}

} // namespace

// QWidget::childAt passes every sibling for each point, and a look at a window tests thousands of points.
QWidget *widgetAt(QWidget *window, QPointF point) {
    static Memo<QWidget, Takers> knownTakers(takersIn);
    QPoint place = fromScreen(window, point);
    const auto holds = [&](const QWidget *widget, QPoint inside) {
        return widget->rect().contains(inside) && (widget->mask().isEmpty() || widget->mask().contains(inside));
    };
    if (!holds(window, place))
        return window;
    for (QWidget *hit = window;;) {
        const Takers takers = knownTakers(hit);
        const auto child = std::find_if(takers->begin(), takers->end(), [&](const QWidget *taker) {
            return taker->geometry().contains(place) && holds(taker, place - taker->pos());
        });
        if (child == takers->end())
            return hit;
        hit = *child;
        place -= hit->pos();
    }
}

} // namespace qtpw::widgets
