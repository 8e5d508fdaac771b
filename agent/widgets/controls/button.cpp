// Push buttons, tool buttons, check boxes and radio buttons.
#include "widgets/base/widget.h"

#include "core/act/reach.h"
#include "core/model/text.h"

#include <QAction>
#include <QCheckBox>
#include <QLayout>
#include <QMenu>
#include <QPushButton>
#include <QStyleOption>
#include <QToolBox>
#include <QToolButton>

namespace qtpw::widgets {
namespace {

class ButtonAdapter : public WidgetAdapter {
public:
    virtual QMenu *menu(const Element &) const { return nullptr; }

    Role role(const Element &) const override { return Role::Button; }

    QString caption(const Element &e) const override {
        const QString text = as<QAbstractButton>(e)->text();
        // Qt's buttons show markup as it is, so a button that holds some paints it itself.
        return withoutMnemonic(text.contains(QLatin1String("</")) ? withoutMarkup(text, Qt::RichText) : text);
    }

    States states(const Element &e) const override {
        const auto *button = as<QAbstractButton>(e);
        return WidgetAdapter::states(e) | when(button->isCheckable(), Checkable) | when(button->isChecked(), Checked) |
               when(menu(e), Expandable) | when(bool(submenu(e)), Expanded);
    }

    QVariant value(const Element &e) const override {
        const auto *button = as<QAbstractButton>(e);
        return button->isCheckable() ? QVariant(button->isChecked()) : QVariant();
    }

    Element submenu(const Element &e) const override {
        if (const Element entry = standIn(e))
            return entry->submenu(entry);
        QMenu *popup = menu(e);
        return popup && popup->isVisible() ? elementOf(popup) : Element();
    }
};

class PushButtonAdapter : public ButtonAdapter {
    QMenu *menu(const Element &e) const override { return as<QPushButton>(e)->menu(); }
};

// A check box or a radio button, which reacts only on its mark and its label.
template <Role kind, QStyle::SubElement mark>
class MarkAdapter : public ButtonAdapter {
    Role role(const Element &) const override { return kind; }

    States states(const Element &e) const override {
        const States plain = ButtonAdapter::states(e);
        const auto *box = qobject_cast<QCheckBox *>(e.object);
        return box && box->checkState() == Qt::PartiallyChecked ? (plain & ~Checked) | Mixed : plain;
    }

    QRectF aimedArea(const Element &e, Aim) const override {
        QStyleOptionButton option;
        option.initFrom(as(e));
        const QRect box = as(e)->style()->subElementRect(mark, &option, as(e));
        return box.isEmpty() ? area(e) : box;
    }
};

class ToolButtonAdapter : public ButtonAdapter {
    QMenu *menu(const Element &e) const override {
        const auto *button = as<QToolButton>(e);
        if (button->menu())
            return button->menu();
        if (button->defaultAction() && button->defaultAction()->menu())
            return button->defaultAction()->menu();
        // A button with several actions makes a menu of them for as long as that is open.
        for (QMenu *made : button->findChildren<QMenu *>(QString(), Qt::FindDirectChildrenOnly)) {
            if (made->isVisible())
                return made;
        }
        return nullptr;
    }

    States states(const Element &e) const override {
        const auto *button = as<QToolButton>(e);
        return ButtonAdapter::states(e) |
               when(button->actions().size() > (button->defaultAction() ? 1 : 0), Expandable);
    }

    // Such a button opens its menu when it is held, and a click would trigger it.
    std::optional<Outcome> openMenu(const Element &e, Task &task) const override {
        if (as<QToolButton>(e)->popupMode() != QToolButton::DelayedPopup || standIn(e))
            return std::nullopt;
        Spot spot;
        const Outcome reached = reach(e, task, spot);
        if (reached.ok()) {
            task.input.move(spot);
            task.input.then([button = QPointer<QToolButton>(as<QToolButton>(e))] {
                if (button)
                    button->showMenu();
            });
        }
        return reached;
    }

    QString text(const Element &e, Text which) const override {
        const QString own = ButtonAdapter::text(e, which);
        if (!own.isEmpty())
            return own;
        const QAction *action = as<QToolButton>(e)->defaultAction();
        if (which == Text::Id && action)
            return action->objectName();
        // Qt leaves these two of its own buttons without a name.
        if (which == Text::AccessibleName && e.object->objectName().endsWith(QLatin1String("bar_ext_button")))
            return QStringLiteral("More");
        if (which == Text::AccessibleName && action && action->objectName() == QLatin1String("_q_qlineeditclearaction"))
            return QStringLiteral("Clear");
        return own;
    }

    bool hasId(const Element &e, const QString &id) const override {
        const QAction *action = as<QToolButton>(e)->defaultAction();
        return e.object->objectName() == id || (action && action->objectName() == id);
    }

    QRectF aimedArea(const Element &e, Aim aim) const override {
        const auto *button = as<QToolButton>(e);
        if (button->popupMode() != QToolButton::MenuButtonPopup)
            return area(e);
        QStyleOptionToolButton option;
        option.initFrom(button);
        option.features = QStyleOptionToolButton::MenuButtonPopup;
        const auto part = aim == Aim::Open ? QStyle::SC_ToolButtonMenu : QStyle::SC_ToolButton;
        return button->style()->subControlRect(QStyle::CC_ToolButton, &option, part, button);
    }
};

// A QToolBox lays out each heading and then its page.
class ToolBoxHeadingAdapter : public ButtonAdapter {
    States states(const Element &e) const override {
        const auto *box = qobject_cast<QToolBox *>(as(e)->parentWidget());
        const bool open = box && box->layout()->indexOf(as(e)) == 2 * box->currentIndex();
        return ButtonAdapter::states(e) | when(open, Selected);
    }
};

const Kind buttonKind(instance<ButtonAdapter>, {"QAbstractButton"});
const Kind pushButtonKind(instance<PushButtonAdapter>, {"QPushButton"});
const Kind toolButtonKind(instance<ToolButtonAdapter>, {"QToolButton"});
const Kind toolBoxHeadingKind(instance<ToolBoxHeadingAdapter>, {"QToolBoxButton"});
const Kind checkBoxKind(instance<MarkAdapter<Role::CheckBox, QStyle::SE_CheckBoxIndicator>>, {"QCheckBox"});
const Kind radioKind(instance<MarkAdapter<Role::Radio, QStyle::SE_RadioButtonIndicator>>, {"QRadioButton"});

} // namespace
} // namespace qtpw::widgets
