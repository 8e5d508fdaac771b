// What an object is. Qt Quick's classes are private, so they are known by name and read through properties.
#pragma once

#include "core/model/element.h"

#include <QQuickItem>

namespace qtpw::quick {

// clang-format off
enum class Kind : quint8 {
    Other, Item, Rectangle, Text, Placeholder, IconLabel, Field, MouseArea, ContentItem, Overlay, PopupItem, Page,
    GroupBox, ComboBox, SpinBox, Tumbler, Slider, RangeSlider, Dial, ProgressBar, BusyIndicator, StackView,
    Button, Delegate, MenuItem, MenuBarItem, TabButton,                         // isButton
    Container, MenuBar, SwipeView,                                              // isContainer
    Flickable, ItemView, TableView, TreeView, HorizontalHeader, VerticalHeader, // isFlickable
    Popup, Dialog, Menu, ToolTip,                                               // isPopup
    WindowContainer, PopupWindow, Accessible, ToolTipAttached, TapHandler, Handler, Animator, Animation,
};
// clang-format on

inline bool isButton(Kind kind) {
    return kind >= Kind::Button && kind <= Kind::TabButton;
}
inline bool isContainer(Kind kind) {
    return kind >= Kind::Container && kind <= Kind::SwipeView;
}
inline bool isFlickable(Kind kind) {
    return kind >= Kind::Flickable && kind <= Kind::VerticalHeader;
}
inline bool isPopup(Kind kind) {
    return kind >= Kind::Popup && kind <= Kind::ToolTip;
}

// What is worked out once for each C++ class.
struct Type {
    QByteArray className;
    Kind kind = Kind::Other;
    Role role = Role::None;
    // The indices of the properties that a search reads for each item.
    int text = -1;
    int textFormat = -1;
    int contentItem = -1;

    // Those that have been read by name, which is a literal and so known by its address.
    struct Property {
        int index;
        int type; // of the value that it gives; 0 where only Qt knows how to read it
    };
    mutable std::vector<std::pair<const char *, Property>> properties;
};

const Type &typeOf(const QObject *object);
inline Kind kindOf(const QObject *object) {
    return object ? typeOf(object).kind : Kind::Other;
}

// Reads a property by its index. T must be its exact type, or int for an enum.
template <class T>
T readAt(const QObject *object, int index) {
    T value{};
    int status = -1;
    void *arguments[] = {&value, nullptr, &status};
    if (index >= 0)
        QMetaObject::metacall(const_cast<QObject *>(object), QMetaObject::ReadProperty, index, arguments);
    return value;
}

// These read a property by name, which must be a literal, and give zero where there is no such object or property.
QVariant read(const QObject *object, const char *name);
bool flag(const QObject *object, const char *name);
int integer(const QObject *object, const char *name);
qreal number(const QObject *object, const char *name);
QString string(const QObject *object, const char *name);
QObject *objectIn(const QObject *object, const char *name);
QQuickItem *itemIn(const QObject *object, const char *name);

// A control's or a Flickable's contentItem; else null.
QQuickItem *contentOf(const QQuickItem *item);
// Calls a method that gives the item at an index, such as itemAtIndex.
QQuickItem *itemFrom(QObject *object, const char *method, int index);
// The object's attached Accessible or ToolTip, if the app has used it; else null.
QObject *attached(const QObject *object, Kind kind);

} // namespace qtpw::quick
