// Spin boxes, and date and time edits.
#include "widgets/controls/field.h"

#include "core/act/reach.h"

#include <QDateTimeEdit>
#include <QLineEdit>
#include <QSpinBox>

#include <cmath>

namespace qtpw::widgets {
namespace {

// A box spells its values in its own way, through protected members.
struct OpenedSpinBox : QAbstractSpinBox {
    using QAbstractSpinBox::lineEdit;
};
struct OpenedIntBox : QSpinBox {
    using QSpinBox::textFromValue;
};
struct OpenedDateEdit : QDateTimeEdit {
    using QDateTimeEdit::textFromDateTime;
};

class SpinBoxAdapter : public WidgetAdapter {
public:
    // Gives the text to type for a value, or says why there is none.
    virtual Outcome spell(const Element &, const QVariant &value, QString &text) const {
        text = value.toString();
        return Outcome::done();
    }
    virtual QString contents(const Element &e) const { return as<QAbstractSpinBox>(e)->text(); }

    Role role(const Element &) const override { return Role::SpinButton; }
    QVariant value(const Element &e) const override { return contents(e); }
    QString caption(const Element &e) const override { return as<QAbstractSpinBox>(e)->text(); }
    States states(const Element &e) const override { return WidgetAdapter::states(e) | lineEditStates(edit(e)); }
    // A click must not hit the arrows.
    QRectF aimedArea(const Element &e, Aim) const override { return edit(e)->geometry(); }

    QString text(const Element &e, Text which) const override {
        if (which == Text::Contents)
            return asContents(contents(e));
        return which == Text::Placeholder ? edit(e)->placeholderText() : WidgetAdapter::text(e, which);
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        return eachWidgetIn(as(e), walk, visit, edit(e));
    }

    std::optional<Outcome> perform(const Element &e, Task &task) const override {
        const bool setting = task.op == "setValue";
        if (!setting && task.op != "fill")
            return std::nullopt;
        const QVariant wanted = task.argument(0);
        QString text = wanted.toString();
        Outcome outcome = usable(e, task);
        if (outcome.ok() && setting && wanted.userType() != QMetaType::QString)
            outcome = spell(e, wanted, text);
        if (outcome.ok())
            outcome = fill(e, task, text);
        if (!outcome.ok())
            return outcome;
        task.input.then([=, &task, held = Handle(e)] {
            const Element now = held.get();
            if (!now)
                return;
            auto *box = as<QAbstractSpinBox>(now);
            const bool taken = box->hasAcceptableInput() && contents(now).trimmed() == text.trimmed();
            // This is what leaving the box does. Enter would also press a dialog's default button.
            if (!taken || !box->keyboardTracking())
                box->interpretText();
            if (held.get() && (setting || !taken))
                task.answer(taken || (setting && wanted.userType() != QMetaType::QString) ? value(now) : contents(now));
        });
        return outcome;
    }

private:
    static QLineEdit *edit(const Element &e) { return (as<QAbstractSpinBox>(e)->*&OpenedSpinBox::lineEdit)(); }
};

template <class Box>
class NumberBoxAdapter : public SpinBoxAdapter {
    QVariant value(const Element &e) const override { return as<Box>(e)->value(); }
    QString contents(const Element &e) const override { return as<Box>(e)->cleanText(); }

    Outcome spell(const Element &e, const QVariant &value, QString &text) const override {
        const Box *box = as<Box>(e);
        bool numeric = false;
        const double number = value.toDouble(&numeric);
        if (!numeric)
            return Outcome::fail(QStringLiteral("it takes a number"));
        if (!(number >= box->minimum() && number <= box->maximum()))
            return Outcome::wait(QStringLiteral("it goes from %1 to %2").arg(box->minimum()).arg(box->maximum()));
        if constexpr (std::is_same_v<Box, QSpinBox>) {
            if (number != std::floor(number))
                return Outcome::fail(QStringLiteral("it takes a whole number"));
            text = (box->*&OpenedIntBox::textFromValue)(int(number));
        } else {
            text = box->textFromValue(number);
        }
        return Outcome::done();
    }
};

class DateEditAdapter : public SpinBoxAdapter {
    QVariant value(const Element &e) const override { return as<QDateTimeEdit>(e)->dateTime(); }

    Outcome spell(const Element &e, const QVariant &value, QString &text) const override {
        if (value.userType() != QMetaType::QDateTime)
            return Outcome::fail(QStringLiteral("it takes a time.Time or a string"));
        const auto *box = as<QDateTimeEdit>(e);
        const auto spelled = [box](const QDateTime &time) { return (box->*&OpenedDateEdit::textFromDateTime)(time); };
        text = spelled(value.toDateTime());
        QString tried = text;
        int cursor = 0;
        if (as<QAbstractSpinBox>(e)->validate(tried, cursor) == QValidator::Acceptable)
            return Outcome::done();
        return Outcome::wait(QStringLiteral("it goes from %1 to %2")
                                 .arg(spelled(box->minimumDateTime()), spelled(box->maximumDateTime())));
    }
};

const Kind spinBoxKind(instance<SpinBoxAdapter>, {"QAbstractSpinBox"});
const Kind intBoxKind(instance<NumberBoxAdapter<QSpinBox>>, {"QSpinBox"});
const Kind doubleBoxKind(instance<NumberBoxAdapter<QDoubleSpinBox>>, {"QDoubleSpinBox"});
const Kind dateEditKind(instance<DateEditAdapter>, {"QDateTimeEdit"});

} // namespace
} // namespace qtpw::widgets
