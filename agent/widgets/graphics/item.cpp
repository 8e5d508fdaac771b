#include "widgets/graphics/item.h"

#include "widgets/base/rtti.h"
#include "widgets/base/screen.h"
#include "widgets/controls/field.h"
#include "widgets/menus/popups.h"

#include "core/model/text.h"

#include <QGraphicsProxyWidget>
#include <QGraphicsView>

namespace qtpw::widgets {
namespace {

constexpr auto handledFlags = QGraphicsItem::ItemIsMovable | QGraphicsItem::ItemIsSelectable;

QGraphicsItem *itemOf(const Element &e) {
    return reinterpret_cast<QGraphicsItem *>(e.part);
}

// Unlike qgraphicsitem_cast, this knows the subclasses that have a type number of their own.
template <class Item>
Item *itemAs(const Element &e) {
    return dynamic_cast<Item *>(itemOf(e));
}

QGraphicsTextItem *editableText(const Element &e) {
    auto *text = itemAs<QGraphicsTextItem>(e);
    return text && text->textInteractionFlags() & Qt::TextEditable ? text : nullptr;
}

// Qt's plain items pass a press on to what lies below. Of an app's own item that cannot be known.
bool takesPresses(const QGraphicsItem *item) {
    if (!item->acceptedMouseButtons())
        return false;
    return item->flags() & (handledFlags | QGraphicsItem::ItemIsFocusable) || item->isWidget() ||
           !classNameOf(typeid(*item)).startsWith("QGraphics");
}

QGraphicsItem *itemOver(const Element &e, QPointF point) {
    const QGraphicsItem *own = itemOf(e);
    for (QGraphicsItem *item : itemsAt(as<QGraphicsView>(e), point)) {
        if (item == own || own->isAncestorOf(item))
            return nullptr;
        if (takesPresses(item))
            return item;
    }
    return nullptr;
}

// An item tells nobody when it is deleted, so its address must be found in the scene. Its last place shortens the
// search.
bool holds(const QGraphicsScene *scene, QGraphicsItem *item) {
    static QHash<QGraphicsItem *, QRectF> places;
    const auto last = places.constFind(item);
    if (last != places.constEnd() && scene->items(*last, Qt::IntersectsItemBoundingRect).contains(item))
        return true;
    const QList<QGraphicsItem *> all = scene->items();
    if (!all.contains(item))
        return false;
    if (last == places.constEnd()) {
        places.clear();
        for (QGraphicsItem *each : all)
            places.insert(each, each->sceneBoundingRect());
    }
    places.insert(item, item->sceneBoundingRect());
    return true;
}

class GraphicsItemAdapter : public DrawnAdapter {
    QWidget *surface(const Element &e) const override { return as<QGraphicsView>(e)->viewport(); }
    QObject *subject(const Element &e) const override { return itemOf(e)->toGraphicsObject(); }

    bool exists(const Element &e) const override {
        const QGraphicsScene *scene = as<QGraphicsView>(e)->scene();
        return scene && holds(scene, itemOf(e));
    }

    Role role(const Element &e) const override {
        if (itemAs<QGraphicsTextItem>(e) || itemAs<QGraphicsSimpleTextItem>(e))
            return editableText(e) ? Role::TextBox : Role::Text;
        return itemOf(e)->flags() & handledFlags || itemAs<QGraphicsPixmapItem>(e) ? Role::Image : Role::None;
    }

    QString text(const Element &e, Text which) const override {
        switch (which) {
        case Text::Own:
            if (const auto *simple = itemAs<QGraphicsSimpleTextItem>(e))
                return simple->text();
            return role(e) == Role::Text ? contentsOf(itemAs<QGraphicsTextItem>(e)->document()) : QString();
        case Text::Contents:
            return editableText(e) ? contentsOf(editableText(e)->document()) : QString();
        case Text::ToolTip:
            return withoutMarkup(itemOf(e)->toolTip());
        case Text::Id:
            return subject(e) ? subject(e)->objectName() : QString();
        case Text::Type:
            return QString::fromUtf8(classNameOf(typeid(*itemOf(e))));
        default:
            return {};
        }
    }

    bool isType(const Element &e, const QByteArray &type) const override {
        return isClass(itemOf(e), typeid(*itemOf(e)), type) || (subject(e) && subject(e)->inherits(type.constData()));
    }

    QVariant value(const Element &e) const override {
        return editableText(e) ? QVariant(text(e, Text::Contents)) : QVariant();
    }

    QVariantMap extraProperties(const Element &e) const override {
        const QGraphicsItem *item = itemOf(e);
        return {{QStringLiteral("x"), item->x()},         {QStringLiteral("y"), item->y()},
                {QStringLiteral("z"), item->zValue()},    {QStringLiteral("rotation"), item->rotation()},
                {QStringLiteral("scale"), item->scale()}, {QStringLiteral("opacity"), item->opacity()}};
    }

    States states(const Element &e) const override {
        const QGraphicsItem *item = itemOf(e);
        return DrawnAdapter::states(e) | when(!item->isVisible() || qFuzzyIsNull(item->effectiveOpacity()), Hidden) |
               when(!item->isEnabled(), Disabled) | when(item->isSelected(), Selected) |
               when(item->hasFocus(), Focused) | when(editableText(e), Editable);
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        const auto *proxy = itemAs<QGraphicsProxyWidget>(e);
        QWidget *widget = proxy ? proxy->widget() : nullptr;
        if (widget && !popupOwner(widget) && !visit(elementOf(widget)))
            return false;
        return eachItem(as<QGraphicsView>(e), itemOf(e)->childItems(), itemOf(e), walk, visit);
    }

    Element parent(const Element &e) const override {
        QGraphicsItem *above = itemOf(e)->parentItem();
        return above ? graphicsElement(as<QGraphicsView>(e), above) : elementOf(as(e));
    }

    QRectF area(const Element &e) const override {
        return itemOf(e)->deviceTransform(as<QGraphicsView>(e)->viewportTransform()).mapRect(itemOf(e)->boundingRect());
    }

    // The middle of a ring or a bent line is not on it, and a neighbour may lie over a part of it.
    QRectF aimedArea(const Element &e, Aim) const override {
        const QRectF whole = area(e);
        const QTransform toItem = itemOf(e)->deviceTransform(as<QGraphicsView>(e)->viewportTransform()).inverted();
        constexpr qreal shares[] = {0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9, 0.03, 0.97};
        for (const qreal down : shares) {
            for (const qreal across : shares) {
                const QPoint point =
                    (whole.topLeft() + QPointF(across * whole.width(), down * whole.height())).toPoint();
                const QRectF spot(point - QPointF(1, 1), QSizeF(2, 2));
                if (itemOf(e)->contains(toItem.map(point)) && !itemOver(e, toScreen(surface(e), spot).center()))
                    return down == 0.5 && across == 0.5 && surface(e)->rect().contains(whole.toRect()) ? whole : spot;
            }
        }
        return whole;
    }

    Element cover(const Element &e, QPointF point) const override {
        if (const Element widget = DrawnAdapter::cover(e, point))
            return widget;
        QGraphicsItem *item = itemOver(e, point);
        return item && !item->isAncestorOf(itemOf(e)) ? graphicsElement(as<QGraphicsView>(e), item) : Element();
    }

    bool scrollTo(const Element &e, QRectF place) const override {
        const QPointF before = area(e).topLeft();
        scrollByPixels(as<QGraphicsView>(e), QRectF(fromScreen(surface(e), place.topLeft()), place.size()));
        const QPointF shift = area(e).topLeft() - before;
        return DrawnAdapter::scrollTo(e, place.translated(shift)) || !shift.isNull();
    }

    bool focus(const Element &e) const override {
        if (!(itemOf(e)->flags() & QGraphicsItem::ItemIsFocusable) || !DrawnAdapter::focus(e))
            return false;
        itemOf(e)->setFocus();
        return true;
    }

    QObject *editor(const Element &e) const override { return e.object; }
};

} // namespace

Element graphicsElement(QGraphicsView *view, QGraphicsItem *item) {
    return {&instance<GraphicsItemAdapter>, view, quintptr(item)};
}

Element proxyItemOf(const QWidget *window) {
    QGraphicsView *view = embeddingView(window);
    return view ? graphicsElement(view, window->graphicsProxyWidget()) : Element();
}

bool eachItem(QGraphicsView *view, const QList<QGraphicsItem *> &items, const QGraphicsItem *parent, Walk &walk,
              Visit visit) {
    for (QGraphicsItem *item : items) {
        const bool wanted = walk.hidden || (item->isVisible() && !qFuzzyIsNull(item->effectiveOpacity()));
        if (item->parentItem() == parent && wanted && !visit(graphicsElement(view, item)))
            return false;
    }
    return true;
}

QList<QGraphicsItem *> itemsAt(const QGraphicsView *view, QPointF point) {
    return view->items(fromScreen(view->viewport(), point));
}

} // namespace qtpw::widgets
