// The one element model: widgets, Quick items, cells, tabs and menu entries all look like this.
#pragma once

#include "core/api.h"

#include <QModelIndex>
#include <QPointer>

#include <type_traits>

namespace qtpw {

class Adapter;

// ARIA's roles. None is for an element that only holds or decorates others.
// clang-format off
enum class Role : quint8 {
    None, Window, Dialog, Button, CheckBox, Radio, Switch, TextBox, ComboBox, Option, SpinButton, Slider, ProgressBar,
    List, ListItem, Tree, TreeItem, Table, Row, Cell, ColumnHeader, RowHeader, TabList, Tab, MenuBar, Menu, MenuItem,
    ToolBar, Group, Text, Link, Image, Status, ToolTip,
};
// clang-format on

// The bits are part of the protocol (wire.States).
enum State : quint32 {
    Hidden = 1 << 0, // it, or something above it, is not shown; scrolled out of view is still shown
    Disabled = 1 << 1,
    Focused = 1 << 2,
    Checkable = 1 << 3,
    Checked = 1 << 4,
    Mixed = 1 << 5,
    Selected = 1 << 6,
    Expandable = 1 << 7, // has child rows, a menu or a popup
    Expanded = 1 << 8,
    Editable = 1 << 9,
    ReadOnly = 1 << 10, // a field that takes no text now
    Secret = 1 << 11,   // a password field
    Masked = 1 << 12,   // a field whose input mask adds separators of its own
    Modal = 1 << 13,
    Popup = 1 << 14,      // a menu, a tooltip or another surface that floats above its window
    Unrealized = 1 << 15, // a row whose delegate does not exist yet; Adapter::scrollTo creates it
};
using States = quint32;

// The texts of an element. Adapters drop markup, mnemonics and shortcuts (text.h); the core folds white space.
enum class Text {
    Own,      // what the element itself shows: a label's words, a button's caption, a combo box's choice
    Contents, // what a field holds, as it is, without prefix or suffix; null, not empty, for all but fields
    Title,    // of a window, a dialog, a group or a menu
    AccessibleName,
    Label, // the label that the app tied to it, as a buddy or a form row; the core finds labels that stand near
    Placeholder,
    ToolTip,
    Id,     // the best of objectName, its action's objectName and QML id
    Type,   // its C++ class or QML type
    Header, // of a cell's column
    StatusTip,
    WhatsThis,
    StyleSheet,
};

// An element, as a cheap value. It is valid until the app's code runs again: keep a Handle beyond that.
struct Element {
    const Adapter *adapter = nullptr;
    QObject *object = nullptr; // the widget, item or view that it is, or is a part of
    quintptr part = 0;         // which part, in the adapter's own terms
    QModelIndex index = {};

    explicit operator bool() const { return adapter != nullptr; }
    const Adapter *operator->() const { return adapter; }
    bool operator==(const Element &other) const {
        return adapter == other.adapter && object == other.object && part == other.part && index == other.index;
    }
    bool operator!=(const Element &other) const { return !(*this == other); }
};

// Holds an element across turns of the event loop.
class QTPW_API Handle {
public:
    Handle() = default;
    explicit Handle(const Element &element);

    // The element, or a null one once it is gone.
    Element get() const;

private:
    const Adapter *adapter_ = nullptr;
    QPointer<QObject> object_;
    quintptr part_ = 0;
    QPersistentModelIndex index_;
    bool indexed_ = false;
};

// A borrowed callback for each element of a walk, which returns false to stop it. Unlike std::function it never
// allocates, which counts over a million rows.
class Visit {
public:
    template <class F, class = std::enable_if_t<!std::is_same_v<std::decay_t<F>, Visit>>>
    Visit(const F &f)
        : target_(&f), call_([](const void *t, const Element &e) -> bool { return (*static_cast<const F *>(t))(e); }) {}
    bool operator()(const Element &element) const { return call_(target_, element); }

private:
    const void *target_;
    bool (*call_)(const void *, const Element &);
};

// Which rows of a view a walk needs, so that its cost follows the rows looked at.
enum class Rows {
    None,     // no row can match: yield only the real controls that sit in rows (index widgets, editors, delegates)
    OnScreen, // those in the viewport; count the others in Walk::omitted
    All,
};

// What a walk asks of the adapters, and what they report back.
struct Walk {
    Rows rows = Rows::None;
    bool hidden = false; // yield hidden children too, a collapsed row's among them

    qint64 omitted = 0;     // rows left out under Rows::OnScreen
    Element unfetched = {}; // under Rows::All, a view or row that has more rows to give (Adapter::fetchMore)
    bool guessed = false;   // and it has Unrealized rows that are known only by forecast, until fetchMore has seen them
    qint64 collapsed = 0;   // rows that were yielded from under collapsed ones; a model may have no end of them
};

} // namespace qtpw
