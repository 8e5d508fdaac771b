#include "widgets/base/widget.h"

#include "widgets/base/buddies.h"
#include "widgets/base/hit.h"
#include "widgets/base/order.h"
#include "widgets/base/rtti.h"
#include "widgets/base/screen.h"
#include "widgets/graphics/item.h"
#include "widgets/menus/overflow.h"
#include "widgets/menus/popups.h"

#include "core/model/text.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QVarLengthArray>

namespace qtpw::widgets {
namespace {

bool isInnerWidget(const QWidget *widget) {
    QWidget *outer = widget->parentWidget();
    if (auto *scroller = qobject_cast<QAbstractScrollArea *>(outer))
        return scroller->viewport() == widget;
    return qobject_cast<const QLineEdit *>(widget) &&
           (qobject_cast<QAbstractSpinBox *>(outer) || qobject_cast<QComboBox *>(outer));
}

// QWidget::hasFocus climbs to the window, so it is asked only of a widget that has had the focus.
bool hasFocus(const QWidget *widget) {
    while (widget->focusProxy())
        widget = widget->focusProxy();
    return widget == QApplication::focusWidget() || (widget == widget->focusWidget() && widget->hasFocus());
}

// Serves a scroll area, whose viewport is no element.
class ScrollAreaAdapter : public WidgetAdapter {
    bool children(const Element &e, Walk &walk, Visit visit) const override {
        return eachWidgetInScroller(as<QAbstractScrollArea>(e), walk, visit);
    }
};

const Kind scrollAreaKind(instance<ScrollAreaAdapter>, {"QAbstractScrollArea", "QColumnView"});

} // namespace

Element elementOf(QWidget *widget) {
    if (!widget)
        return {};
    if (QWidget *owner = popupOwner(widget))
        return elementOf(owner);
    return isInnerWidget(widget) ? elementOf(widget->parentWidget()) : Element{adapterFor(widget), widget};
}

bool eachWidgetIn(const QWidget *parent, Walk &walk, Visit visit, const QWidget *inner) {
    const QObjectList &objects = parent->children();
    if (objects.isEmpty())
        return true;
    QVarLengthArray<Sibling, 32> shown;
    QVarLengthArray<QWidget *, 8> hidden;
    shown.reserve(objects.size());
    for (QObject *object : objects) {
        if (!object->isWidgetType() || object == inner)
            continue;
        auto *widget = static_cast<QWidget *>(object);
        if (widget->isWindow())
            continue;
        if (!widget->isHidden() && !isTuckedAway(widget))
            shown.append({widget, widget->geometry()});
        else if (walk.hidden || overflowedAction(widget))
            hidden.append(widget);
    }
    sortForReading(shown.begin(), shown.end(), parent->isRightToLeft());
    for (QWidget *widget : hidden)
        shown.append({widget, {}});
    for (const Sibling &sibling : shown) {
        if (!visit({adapterFor(sibling.widget), sibling.widget}))
            return false;
    }
    return true;
}

bool eachWidgetInScroller(const QAbstractScrollArea *scroller, Walk &walk, Visit visit) {
    return eachWidgetIn(scroller->viewport(), walk, visit) && eachWidgetIn(scroller, walk, visit, scroller->viewport());
}

Element innermostAt(QWidget *window, QPointF point) {
    QWidget *hit = widgetAt(window, point);
    // A drop-down list is no element, but its rows are.
    QAbstractItemView *list = popupOwner(hit) ? openList(as(elementOf(hit))) : nullptr;
    if (list) {
        const Element option = adapterFor(list)->partAt({adapterFor(list), list}, point);
        return option.index.isValid() ? option : elementOf(hit);
    }
    const Element whole = elementOf(hit);
    return adapterFor(as(whole))->partAt(whole, point);
}

Element childAt(const Element &e, QPointF point) {
    Element found = e;
    Walk walk{Rows::OnScreen};
    e->children(e, walk, [&](const Element &child) {
        if (child->visibleBounds(child).contains(point))
            found = child;
        return found == e;
    });
    return found;
}

QString shownTitle(const QWidget *window) {
    // "[*]" stands for the mark of unsaved changes, and twice for itself.
    const QString mark = QStringLiteral("[*]");
    QStringList pieces = window->windowTitle().split(mark + mark);
    for (QString &piece : pieces)
        piece.replace(mark, QLatin1String(window->isWindowModified() ? "*" : ""));
    return pieces.join(mark);
}

QString WidgetAdapter::caption(const Element &e) const {
    // What a widget paints cannot be read. Where it has no role and holds no widgets, its accessible name says it.
    const QString name = as(e)->accessibleName();
    return name.isEmpty() || role(e) != Role::None || e.object->findChild<QWidget *>() ? QString() : name;
}

Role WidgetAdapter::role(const Element &e) const {
    return as(e)->isWindow() && !as(e)->graphicsProxyWidget() ? Role::Window : Role::None;
}

QString WidgetAdapter::text(const Element &e, Text which) const {
    const QWidget *widget = as(e);
    switch (which) {
    case Text::Own:
        return caption(e);
    case Text::Title:
        if (!widget->isWindow())
            return {};
        if (widget->windowType() == Qt::Window && widget->windowTitle().isEmpty() && !widget->graphicsProxyWidget())
            return QGuiApplication::applicationDisplayName();
        return shownTitle(widget);
    case Text::AccessibleName:
        return widget->accessibleName();
    case Text::Label:
        return tiedLabel(widget);
    case Text::ToolTip:
        return withoutMarkup(widget->toolTip());
    case Text::Id:
        return widget->objectName();
    case Text::Type:
        return QString::fromUtf8(widget->metaObject()->className());
    case Text::StatusTip:
        return widget->statusTip();
    case Text::WhatsThis:
        return withoutMarkup(widget->whatsThis());
    case Text::StyleSheet:
        return widget->styleSheet();
    default:
        return {};
    }
}

States WidgetAdapter::states(const Element &e) const {
    const QWidget *widget = as(e);
    const Qt::WindowType type = widget->windowType();
    return DrawnAdapter::states(e) | when(hasFocus(widget), Focused) |
           when(widget->isWindow() && widget->isModal(), Modal) | when(type == Qt::Popup || type == Qt::ToolTip, Popup);
}

bool WidgetAdapter::children(const Element &e, Walk &walk, Visit visit) const {
    return eachWidgetIn(as(e), walk, visit);
}

Element WidgetAdapter::parent(const Element &e) const {
    QWidget *widget = as(e);
    if (widget->isWindow())
        return proxyItemOf(widget);
    const Element outer = elementOf(widget->parentWidget());
    return adapterFor(as(outer))->holderOf(outer, widget);
}

bool WidgetAdapter::isType(const Element &e, const QByteArray &type) const {
    return Adapter::isType(e, type) || classNameOf(typeid(*e.object)) == type;
}

Element WidgetAdapter::standIn(const Element &e) const {
    return overflowEntry(as(e)->parentWidget(), overflowedAction(as(e)));
}

bool WidgetAdapter::scrollTo(const Element &e, QRectF area) const {
    // A tab's button moves only with its tab.
    const Element holder = as(e)->isWindow() ? Element() : parent(e);
    return holder.part ? holder->scrollTo(holder, area) : DrawnAdapter::scrollTo(e, area);
}

bool WidgetAdapter::focus(const Element &e) const {
    QWidget *widget = as(e);
    const QWidget *current = widget->window()->focusWidget();
    if (widget->isWindow() && (current || widget->focusPolicy() == Qt::NoFocus))
        return true;
    if (widget->focusPolicy() == Qt::NoFocus && !widget->focusProxy())
        return current == widget || widget->isAncestorOf(current);
    widget->setFocus(Qt::OtherFocusReason);
    return true;
}

void WidgetAdapter::dismiss(const Element &e) const {
    closePopupsOf(as(e));
}

} // namespace qtpw::widgets
