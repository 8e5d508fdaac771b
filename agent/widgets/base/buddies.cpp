#include "widgets/base/buddies.h"

#include "widgets/base/widget.h"

#include "core/model/family.h"
#include "core/model/roles.h"

#include <QFormLayout>
#include <QHash>
#include <QLabel>

namespace qtpw::widgets {
namespace {

using Ties = QHash<const QObject *, QPointer<QLabel>>;

// A field does not know its label, and searching for each field would take quadratic time.
QHash<const QWidget *, Ties> tiesByWindow;

// A wrapper, such as a password field with its meter, names its field as its focus proxy.
QObject *fieldIn(QWidget *widget) {
    while (widget->focusProxy() && widget->isAncestorOf(widget->focusProxy()))
        widget = widget->focusProxy();
    return elementOf(widget).object;
}

QObject *fieldIn(QLayoutItem *item) {
    if (item->widget())
        return fieldIn(item->widget());
    for (int i = 0; item->layout() && i < item->layout()->count(); ++i) {
        const Element field = elementFor(fieldIn(item->layout()->itemAt(i)));
        if (field && takesLabel(field->role(field)))
            return field.object;
    }
    return nullptr;
}

Ties findTies(const QWidget *window) {
    Ties ties;
    const auto tie = [&](const QObject *field, QLabel *label) {
        if (field && field != label && !label->text().isEmpty() && (!ties.contains(field) || !label->isHidden()))
            ties.insert(field, label);
    };
    for (const QFormLayout *form : window->findChildren<QFormLayout *>()) {
        for (int row = 0; row < form->rowCount(); ++row) {
            QLayoutItem *name = form->itemAt(row, QFormLayout::LabelRole);
            QLayoutItem *field = form->itemAt(row, QFormLayout::FieldRole);
            auto *label = name ? qobject_cast<QLabel *>(name->widget()) : nullptr;
            if (label && field && !label->buddy())
                tie(fieldIn(field), label);
        }
    }
    for (QLabel *label : window->findChildren<QLabel *>()) {
        if (label->buddy())
            tie(fieldIn(label->buddy()), label);
    }
    return ties;
}

} // namespace

QString tiedLabel(const QWidget *field) {
    const QWidget *window = field->window();
    if (!tiesByWindow.contains(window))
        tiesByWindow.insert(window, findTies(window));
    const Element label = elementOf(tiesByWindow[window].value(field));
    return label ? label->text(label, Text::Own) : QString();
}

void forgetTiedLabels() {
    tiesByWindow.clear();
}

} // namespace qtpw::widgets
