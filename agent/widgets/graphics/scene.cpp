// A graphics view, whose children are the items of its scene.
#include "widgets/base/widget.h"
#include "widgets/graphics/item.h"

#include <QGraphicsProxyWidget>
#include <QGraphicsView>

namespace qtpw::widgets {
namespace {

// Of a large scene, as of a long list, a snapshot takes what is in the viewport and counts the rest.
QList<QGraphicsItem *> itemsToWalk(const QGraphicsView *view, Walk &walk) {
    constexpr int large = 500;
    const QList<QGraphicsItem *> all = view->scene()->items(Qt::AscendingOrder);
    if (walk.rows != Rows::OnScreen || all.size() < large)
        return all;
    const QPolygonF port = view->mapToScene(view->viewport()->rect());
    const QList<QGraphicsItem *> shown = view->scene()->items(port, Qt::IntersectsItemBoundingRect, Qt::AscendingOrder);
    const auto isListed = [](const QGraphicsItem *item) { return !item->parentItem() && item->isVisible(); };
    walk.omitted +=
        std::count_if(all.begin(), all.end(), isListed) - std::count_if(shown.begin(), shown.end(), isListed);
    return shown;
}

class GraphicsViewAdapter : public WidgetAdapter {
    Role role(const Element &) const override { return Role::Group; }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        auto *view = as<QGraphicsView>(e);
        return (!view->scene() || eachItem(view, itemsToWalk(view, walk), nullptr, walk, visit)) &&
               eachWidgetIn(view->viewport(), walk, visit) && eachWidgetIn(view, walk, visit, view->viewport());
    }

    Element partAt(const Element &e, QPointF point) const override {
        auto *view = as<QGraphicsView>(e);
        QGraphicsItem *item = itemsAt(view, point).value(0);
        const auto *proxy = qgraphicsitem_cast<QGraphicsProxyWidget *>(item);
        if (proxy && proxy->widget())
            return innermostAt(proxy->widget(), point);
        return item ? graphicsElement(view, item) : e;
    }
};

const Kind graphicsViewKind(instance<GraphicsViewAdapter>, {"QGraphicsView"});

} // namespace
} // namespace qtpw::widgets
