// The interface behind which each family of elements sits. Nothing above it asks which family it has.
#pragma once

#include "core/model/element.h"
#include "core/serve/outcome.h"

#include <QRectF>
#include <QVariant>

#include <optional>

class QWindow;

namespace qtpw {

class Task;

// The part of an element that a pointer goes for.
enum class Aim {
    Body,   // where a click works: a stretched check box's box and label, a row's first cell
    Toggle, // what checks it: the box in a cell
    Open,   // what opens its menu or popup: an editable combo box's arrow
};

// Adapters are stateless singletons, called on the GUI thread. Places are logical screen coordinates.
// The methods under "Looking" must change nothing in the app.
class QTPW_API Adapter {
public:
    virtual ~Adapter() = default;

    // Looking

    virtual Role role(const Element &e) const = 0;
    virtual QString text(const Element &e, Text which) const = 0;
    virtual States states(const Element &e) const = 0;
    // A field's text, a slider's number, a check box's bool, a combo box's text; invalid where there is none.
    virtual QVariant value(const Element &) const { return {}; }

    // Visits the children in reading order, and returns false once visit does. Other windows and popup menus are
    // roots, not children. The rows of a combo box's or completer's open popup are that control's `option` children.
    // A row's children are its cells, then its child rows.
    virtual bool children(const Element &, Walk &, Visit) const { return true; }
    virtual Element parent(const Element &e) const = 0;
    // The open menu of a menu entry, a button or a tray icon.
    virtual Element submenu(const Element &) const { return {}; }
    // A view's cell, counting the rows and columns that are shown, in the order seen. May set Walk::unfetched.
    virtual Element cell(const Element &, int /*row*/, int /*column*/, Walk &) const { return {}; }
    // Whether `part` still names what it did; `object` and `index` are known to be alive.
    virtual bool exists(const Element &) const { return true; }
    // Whether `part` is a mere position, which another can come to take. Its ref then lasts only as long as its text.
    virtual bool goesByPosition(const Element &) const { return false; }

    // The object whose properties, methods and signals are the element's; null for a part that has none.
    virtual QObject *subject(const Element &e) const { return e.part || e.index.isValid() ? nullptr : e.object; }
    // Properties that the subject lacks, such as a cell's row and column.
    virtual QVariantMap extraProperties(const Element &) const { return {}; }
    virtual bool hasId(const Element &e, const QString &id) const { return text(e, Text::Id) == id; }
    // Subclasses count too.
    virtual bool isType(const Element &e, const QByteArray &type) const;

    // The window that takes its input; null where it has no place on the screen.
    virtual QWindow *window(const Element &e) const = 0;
    virtual QRectF bounds(const Element &e) const = 0;
    // What is left of the bounds inside everything that clips them; empty when scrolled out of view.
    virtual QRectF visibleBounds(const Element &e) const { return bounds(e); }
    virtual QRectF target(const Element &e, Aim) const { return bounds(e); }
    // What would take a press at this point of its window in its place; null when the press reaches it or its children.
    virtual Element cover(const Element &e, QPointF point) const = 0;
    // With the button down at this point: whether something that `cover` expected to decline the press has kept it.
    virtual bool missedPress(const Element &, QPointF) const { return false; }

    // Acting

    // Names what the core cannot see standing between a person and the element (an open popup, a modal Popup, a page
    // transition), or clears the way as a person would (opens a toolbar's overflow) and returns Outcome::again().
    virtual Outcome prepare(const Element &, Task &) const { return Outcome::done(); }
    // Scrolls everything above the element until this area of it shows, and says whether anything moved.
    virtual bool scrollTo(const Element &, QRectF /*area*/) const { return false; }
    // Scrolls this area of it out from under a cover that stays put, as a frozen column does; says whether it moved.
    virtual bool scrollClear(const Element &, QRectF /*area*/, const Element & /*cover*/) const { return false; }
    // Queues opening a menu that no click opens, such as a tray icon's; nullopt leaves it to a click with Aim::Open.
    virtual std::optional<Outcome> openMenu(const Element &, Task &) const { return std::nullopt; }
    // Expands a collapsed row.
    virtual void expand(const Element &) const {}
    // Loads more rows of what a walk reported as unfetched. The search starts over after each call, so load many.
    virtual void fetchMore(const Element &) const {}
    // Gives it the keyboard focus within its window, and says whether it can have it.
    virtual bool focus(const Element &) const { return false; }
    // The object that takes an editable element's text: it has a selectAll slot and takes input method events.
    virtual QObject *editor(const Element &e) const { return subject(e); }
    // Closes an open menu, with the menus below it, and leaves the focus where it was before.
    virtual void dismiss(const Element &) const {}
    // Does an operation that the family has its own way to do: "setValue", "chooseFiles", "fill" on a cell, "close" on
    // an MDI child, "click" on a tray icon. The core asks first, for each operation on one element; nullopt declines.
    virtual std::optional<Outcome> perform(const Element &, Task &) const { return std::nullopt; }
};

} // namespace qtpw
