// A combo box. Its options are the rows of its list, while that is open.
#include "widgets/controls/field.h"
#include "widgets/menus/popups.h"

#include <QComboBox>
#include <QLineEdit>
#include <QStyleOption>

namespace qtpw::widgets {
namespace {

class ComboBoxAdapter : public WidgetAdapter {
    Role role(const Element &) const override { return Role::ComboBox; }
    QString caption(const Element &e) const override { return as<QComboBox>(e)->currentText(); }
    QVariant value(const Element &e) const override { return asContents(caption(e)); }
    QObject *editor(const Element &e) const override { return as<QComboBox>(e)->lineEdit(); }

    QString text(const Element &e, Text which) const override {
        const auto *combo = as<QComboBox>(e);
        const QLineEdit *edit = combo->lineEdit();
        if (which == Text::Contents && edit)
            return asContents(edit->text());
        if (which == Text::Placeholder)
            return edit && !edit->placeholderText().isEmpty() ? edit->placeholderText() : combo->placeholderText();
        return WidgetAdapter::text(e, which);
    }

    States states(const Element &e) const override {
        const QLineEdit *edit = as<QComboBox>(e)->lineEdit();
        return WidgetAdapter::states(e) | Expandable | when(openList(as(e)), Expanded) |
               (edit ? lineEditStates(edit) : 0);
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        const QLineEdit *edit = as<QComboBox>(e)->lineEdit();
        return eachWidgetIn(as(e), walk, visit, edit) && (!edit || eachWidgetIn(edit, walk, visit)) &&
               eachOption(as(e), walk, visit);
    }

    QRectF aimedArea(const Element &e, Aim aim) const override {
        const auto *combo = as<QComboBox>(e);
        if (!combo->isEditable())
            return area(e);
        QStyleOptionComboBox option;
        option.initFrom(combo);
        option.editable = true;
        const auto part = aim == Aim::Open ? QStyle::SC_ComboBoxArrow : QStyle::SC_ComboBoxEditField;
        return combo->style()->subControlRect(QStyle::CC_ComboBox, &option, part, combo);
    }
};

const Kind comboBoxKind(instance<ComboBoxAdapter>, {"QComboBox"});

} // namespace
} // namespace qtpw::widgets
