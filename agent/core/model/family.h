// The modules, and the one tree that they make up.
#pragma once

#include "core/model/adapter.h"

#include <QStringList>

#include <vector>

namespace qtpw {

// What a module gives the core. A module exports `extern "C" Q_DECL_EXPORT qtpw::Family *qtpw_family()`.
class QTPW_API Family {
public:
    virtual ~Family() = default;

    // Visits its top-level windows and popups, but no window that is embedded in another.
    virtual bool roots(Walk &walk, Visit visit) const = 0;
    // Visits the tray icons, which are outside the tree.
    virtual bool trays(Visit) const { return true; }
    // The element for a window, a widget or an item of this family; else null.
    virtual Element elementFor(QObject *object) const = 0;
    // The innermost element at a point of one of its windows, embedded windows included; else null.
    virtual Element elementAt(QWindow *window, QPointF point) const = 0;
    // The element that shows this window inside another (a QQuickWidget, a window container); else null.
    virtual Element hostOf(QWindow *) const { return {}; }
    // The popup window that takes all keys while it is open; else null.
    virtual QWindow *keyboardGrabber() const { return nullptr; }
    // Turns a value of the module's own types (QJSValue) into plain ones; invalid for any other value.
    virtual QVariant plain(const QVariant &) const { return {}; }
    // Finishes pending layout. Called before a look, when the app has run since the last one.
    virtual void settle() {}
    // The script functions that are running, innermost first, each as function@url:line.
    virtual QStringList scriptStack() const { return {}; }
};

// The families whose Qt library the app has loaded so far.
QTPW_API const std::vector<Family *> &families();
// Loads the module for each Qt library that the app has started to use.
void loadFamilies();
// Names a module that the app needs and the agent was built without; else empty.
QString missingFamily();

// These ask each family in turn.
QTPW_API Element elementFor(QObject *object);
QTPW_API Element elementAt(QWindow *window, QPointF point);
QTPW_API Element hostOf(QWindow *window);

// Visits the children of an element, or the roots of all families, oldest first, for a null one.
QTPW_API bool eachChild(const Element &parent, Walk &walk, Visit visit);
// Visits everything below an element, or below the app for a null one, depth first.
QTPW_API bool eachDescendant(const Element &parent, Walk &walk, Visit visit);
// Whether inner is outer or stands below it.
QTPW_API bool isWithin(Element inner, const Element &outer);

} // namespace qtpw
