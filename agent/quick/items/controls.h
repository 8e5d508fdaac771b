// What an item says about itself: its role, texts, states and value.
#pragma once

#include "quick/qml/types.h"

#include <optional>

namespace qtpw::quick {

Role roleOfItem(const QQuickItem *item, const Type &type);
QString textOfItem(QQuickItem *item, const Type &type, Text which);
States statesOfItem(const QQuickItem *item, const Type &type);
QVariant valueOfItem(const QQuickItem *item, const Type &type);

// The object that QML declares for an item: for a popup's item, the popup.
QObject *subjectOf(QQuickItem *item, const Type &type);
// The text input of a field, a spin box or a combo box; else null.
QQuickItem *editorOf(const QQuickItem *item, const Type &type);
// Whether it is visible and yet draws nothing, as a BusyIndicator that is not running.
bool isIdle(const QQuickItem *item, const Type &type);

// Tells which children of an item are the label, the editor or the placeholder of a control.
class Labels {
public:
    Labels(QQuickItem *parent, const Type &type) : parent_(parent), type_(type) {}

    bool include(const QQuickItem *child, const Type &type) const { return control(child, type) != nullptr; }
    // The control that the child is such a part of; else null.
    QQuickItem *control(const QQuickItem *child, const Type &type) const;

private:
    QQuickItem *parent_;
    const Type &type_;
    mutable std::optional<QQuickItem *> button_;
};

// The control whose label, editor or placeholder the item is; else null.
QQuickItem *labelledBy(const QQuickItem *item);

} // namespace qtpw::quick
