// What widgets tell an inspection.
#include "core/inspect/inspector.h"

#include "core/model/text.h"
#include "widgets/base/widget.h"
#include "widgets/menus/menu.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QScrollArea>
#include <QShortcut>
#include <QStyleOption>
#include <QTabBar>
#include <QTextDocument>
#include <QToolButton>

namespace qtpw::widgets {
namespace {

// The size that an element's text takes, and the room that it has.
struct Fit {
    QSize needs, room;
};

QSize sizeOfText(const QWidget *widget, const QString &text, int flags = Qt::TextShowMnemonic) {
    return text.isEmpty() || Qt::mightBeRichText(text) ? QSize() : widget->fontMetrics().size(flags, text);
}

Fit fitOfLabel(const QLabel *label) {
    const QSize frame = label->size() - label->contentsRect().size() + 2 * QSize(label->margin(), label->margin());
    const bool plain = withoutMarkup(label->text(), label->textFormat()) == label->text();
    QSize needs = plain ? sizeOfText(label, label->text(), label->buddy() ? Qt::TextShowMnemonic : 0)
                        : label->QLabel::sizeHint() - frame;
    if (label->wordWrap())
        needs = QSize(label->width(), label->QLabel::heightForWidth(label->width())) - frame;
    return {needs, label->size() - frame};
}

Fit fitOfButton(const QAbstractButton *button, Role role) {
    const auto *tool = qobject_cast<const QToolButton *>(button);
    const Qt::ToolButtonStyle style = tool ? tool->toolButtonStyle() : Qt::ToolButtonTextBesideIcon;
    const bool hasIcon = !button->icon().isNull() || (tool && tool->arrowType() != Qt::NoArrow);
    if (hasIcon && (style == Qt::ToolButtonIconOnly || style == Qt::ToolButtonFollowStyle))
        return {};
    QStyleOptionButton option;
    option.initFrom(button);
    QSize room = button->size();
    if (button->inherits("QCheckBox") || (role == Role::Radio && button->inherits("QRadioButton")))
        room = button->style()->subElementRect(QStyle::SE_CheckBoxContents, &option, button).size();
    if (hasIcon && style == Qt::ToolButtonTextBesideIcon)
        room.rwidth() -= button->iconSize().width();
    return {sizeOfText(button, button->text()), room};
}

Fit fitOf(const Element &e, const QWidget *widget) {
    const Role role = e->role(e);
    if (role == Role::Tab || role == Role::ColumnHeader)
        return {sizeOfText(widget, e->text(e, Text::Own), 0), e->bounds(e).size().toSize()};
    if (e->subject(e) != widget)
        return {};
    if (const auto *label = qobject_cast<const QLabel *>(widget); label && !label->text().isEmpty())
        return fitOfLabel(label);
    if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
        return fitOfButton(button, role);
    if (const auto *group = qobject_cast<const QGroupBox *>(widget))
        return {sizeOfText(group, group->title()), group->size()};
    if (const auto *field = qobject_cast<const QLineEdit *>(widget); field && field->text().isEmpty())
        return {sizeOfText(field, field->placeholderText(), 0), field->size()};
    if (const auto *combo = qobject_cast<const QComboBox *>(widget); combo && !combo->isEditable()) {
        QStyleOptionComboBox option;
        option.initFrom(combo);
        const QRect field =
            combo->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, combo);
        return {sizeOfText(combo, combo->currentText(), 0), {field.width(), combo->height()}};
    }
    return {};
}

QVariant keysOf(const QAction *action) {
    QVariantList keys;
    for (const QKeySequence &sequence : action->shortcuts())
        keys.append(sequence);
    return keys;
}

class WidgetInspector final : public Inspector {
    void addFacts(const Element &e, QVariantMap &facts) const override {
        const auto *widget = qobject_cast<QWidget *>(e.object);
        if (!widget)
            return;
        if (!widget->isVisible() && !(e->states(e) & Hidden)) { // it waits in a toolbar's overflow
            facts.insert("part", true);
            return;
        }
        const Fit fit = fitOf(e, widget);
        if (!fit.needs.isEmpty()) {
            facts.insert("needs", fit.needs);
            facts.insert("room", fit.room);
        }
        if (e->subject(e) != widget) {
            facts.insert("part", true);
            return;
        }
        facts.insert("clips", true);
        facts.insert("body", e->target(e, Aim::Body));
        facts.insert("scene", widget->inherits("QGraphicsView"));
        facts.insert("scrolls", widget->inherits("QAbstractScrollArea") || widget->inherits("QTabBar") ||
                                    widget->inherits("QSplitter") || widget->inherits("QMenu"));
        if (const auto *label = qobject_cast<const QLabel *>(widget); label && !fit.needs.isEmpty())
            facts.insert("ink", QStyle::alignedRect(label->layoutDirection(), label->alignment(),
                                                    fit.needs.boundedTo(label->size()), e->bounds(e).toRect()));
        // With neither bar it is likely to be scrolled by touch.
        if (const auto *area = qobject_cast<const QScrollArea *>(widget))
            facts.insert("onlyDown", area->horizontalScrollBarPolicy() == Qt::ScrollBarAlwaysOff &&
                                         area->verticalScrollBarPolicy() != Qt::ScrollBarAlwaysOff);
        if (const auto *view = qobject_cast<const QAbstractItemView *>(widget))
            facts.insert("model", QVariant::fromValue<QObject *>(view->model()));
        if (const auto *combo = qobject_cast<const QComboBox *>(widget))
            facts.insert("model", QVariant::fromValue<QObject *>(combo->model()));
    }

    void addCommands(QObject *object, std::vector<Command> &commands) const override {
        if (const auto *action = qobject_cast<QAction *>(object); action && !action->isSeparator() && !action->menu())
            commands.push_back({object, nullptr, {}, action->text(), keysOf(action), action->shortcutContext()});
        if (const auto *shortcut = qobject_cast<QShortcut *>(object))
            commands.push_back({object, object->parent(), {}, {}, shortcut->key(), shortcut->context()});
        auto *widget = qobject_cast<QWidget *>(object);
        if (!widget)
            return;
        const bool isMenu = widget->inherits("QMenu") || widget->inherits("QMenuBar");
        for (QAction *action : widget->actions()) {
            // A toolbar shows no mnemonic, and a button has its own.
            const QString text = isMenu ? action->text() : withoutMnemonic(action->text()).replace(u'&', "&&");
            if (!action->isSeparator())
                commands.push_back({action, widget, isMenu ? menuEntry(widget, action) : Element(), text,
                                    keysOf(action), action->shortcutContext(), action->menu()});
        }
        const auto addCaption = [&](const QString &text, const QKeySequence &keys = {}) {
            const bool onlyMnemonic = keys.isEmpty() || keys == QKeySequence::mnemonic(text);
            // A button's shortcut takes the place of its mnemonic.
            commands.push_back({widget, widget, elementOf(widget),
                                onlyMnemonic ? text : withoutMnemonic(text).replace(u'&', "&&"),
                                onlyMnemonic ? QKeySequence() : keys, Qt::WindowShortcut, nullptr, onlyMnemonic});
        };
        if (const auto *button = qobject_cast<QAbstractButton *>(widget); button && !button->shortcut().isEmpty())
            addCaption(button->text(), button->shortcut());
        if (const auto *label = qobject_cast<QLabel *>(widget); label && label->buddy())
            addCaption(label->text());
        if (const auto *group = qobject_cast<QGroupBox *>(widget))
            addCaption(group->title());
        const auto *tabs = qobject_cast<QTabBar *>(widget);
        for (int i = 0; tabs && i < tabs->count(); ++i)
            if (tabs->isTabEnabled(i) && tabs->isTabVisible(i))
                addCaption(tabs->tabText(i));
    }
};

const WidgetInspector widgetInspector;

} // namespace
} // namespace qtpw::widgets
