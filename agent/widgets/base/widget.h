// A whole widget as an element, and the table that says which adapter serves which class.
#pragma once

#include "widgets/base/drawn.h"

#include <initializer_list>

class QAbstractScrollArea;

namespace qtpw::widgets {

// Serves a plain widget, and is the base of each kind of control.
class WidgetAdapter : public DrawnAdapter {
public:
    // Text::Own.
    virtual QString caption(const Element &e) const;
    // The innermost of its parts at a point of the screen; else itself.
    virtual Element partAt(const Element &e, QPointF) const { return e; }
    // The part that holds one of its widgets, as a cell does its editor; else itself.
    virtual Element holderOf(const Element &e, QWidget *) const { return e; }

    Role role(const Element &e) const override;
    QString text(const Element &e, Text which) const override;
    States states(const Element &e) const override;
    bool children(const Element &e, Walk &walk, Visit visit) const override;
    Element parent(const Element &e) const override;
    bool isType(const Element &e, const QByteArray &type) const override;
    QRectF area(const Element &e) const override { return as(e)->rect(); }
    Element standIn(const Element &e) const override;
    bool scrollTo(const Element &e, QRectF area) const override;
    bool focus(const Element &e) const override;
    void dismiss(const Element &e) const override;
};

// Declares, as a static object, that an adapter serves these classes and their subclasses.
struct Kind {
    Kind(const WidgetAdapter &adapter, std::initializer_list<const char *> classes);
};

const WidgetAdapter *adapterFor(QWidget *widget);
// The adapter for a widget of no known kind whose class describes itself through QAccessible; else null.
const WidgetAdapter *customAdapterFor(QWidget *widget);

// The element of a widget. A viewport, and the line edit in a spin box or combo box, count as that control.
Element elementOf(QWidget *widget);
// Visits the widgets in a widget in reading order, without `inner`, which is no element of its own.
bool eachWidgetIn(const QWidget *parent, Walk &walk, Visit visit, const QWidget *inner = nullptr);
// The same for a scroll area, whose viewport is no element.
bool eachWidgetInScroller(const QAbstractScrollArea *scroller, Walk &walk, Visit visit);
// The innermost element there.
Element innermostAt(QWidget *window, QPointF point);
// The first child of an element whose bounds hold a point, or the element.
Element childAt(const Element &e, QPointF point);
// A window's title as its title bar shows it.
QString shownTitle(const QWidget *window);

} // namespace qtpw::widgets
