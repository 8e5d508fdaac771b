// A graphics view, whose children are the items of its scene.
#include "widgets/base/widget.h"
#include "widgets/graphics/item.h"

#include <QGraphicsProxyWidget>
#include <QGraphicsView>

namespace qtpw::widgets {
namespace {

class GraphicsViewAdapter : public WidgetAdapter {
    bool children(const Element &e, Walk &walk, Visit visit) const override {
        auto *view = as<QGraphicsView>(e);
        return (!view->scene() || eachItem(view, view->scene()->items(Qt::AscendingOrder), nullptr, walk, visit)) &&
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
