// Sliders, dials and scroll bars.
#include "widgets/base/screen.h"
#include "widgets/base/widget.h"

#include "core/act/reach.h"

#include <QApplication>
#include <QScrollBar>
#include <QSlider>
#include <QStyleOption>

#include <cmath>

namespace qtpw::widgets {
namespace {

// Where the handle would be at a value; empty for a dial or a slider of the app's own.
QRect handleAt(const QAbstractSlider *slider, int value) {
    struct OpenedSlider : QSlider {
        using QSlider::initStyleOption;
    };
    struct OpenedBar : QScrollBar {
        using QScrollBar::initStyleOption;
    };
    QStyleOptionSlider option;
    const auto *plain = qobject_cast<const QSlider *>(slider);
    if (plain)
        (plain->*&OpenedSlider::initStyleOption)(&option);
    else if (const auto *bar = qobject_cast<const QScrollBar *>(slider))
        (bar->*&OpenedBar::initStyleOption)(&option);
    else
        return {};
    option.sliderPosition = option.sliderValue = value;
    return plain ? slider->style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, slider)
                 : slider->style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarSlider, slider);
}

Outcome dragHandle(const Element &e, Task &task, int goal) {
    const auto *slider = as<QAbstractSlider>(e);
    const QRect from = handleAt(slider, slider->value()), to = handleAt(slider, goal);
    if (from.isEmpty() || from == to)
        return Outcome::done();
    Spot grip;
    const Outcome reached = reach(e, task, grip, Aim::Body, QPointF(from.center()));
    if (reached.ok())
        task.input.drag(grip, {grip.window, toScreen(slider, QRect(to.center(), QSize())).topLeft()});
    return reached;
}

// A pixel may be worth many steps, so keys go the rest of the way.
void stepTowards(const QAbstractSlider *slider, Task &task, int goal) {
    constexpr qint64 mostPresses = 2000;
    qint64 left = qint64(goal) - slider->value();
    const bool up = (left > 0) != slider->invertedControls();
    const auto press = [&](int step, int key) {
        const qint64 count = step > 0 ? qMin(qAbs(left) / step, mostPresses) : 0;
        for (qint64 i = 0; i < count; ++i)
            task.input.key(key);
        left -= (left > 0 ? count : -count) * step;
    };
    if (left && (goal == slider->minimum() || goal == slider->maximum()))
        return task.input.key(goal == slider->minimum() ? Qt::Key_Home : Qt::Key_End);
    if (slider->singleStep() > 0 && slider->pageStep() % slider->singleStep() == 0)
        press(slider->pageStep(), up ? Qt::Key_PageUp : Qt::Key_PageDown);
    press(slider->singleStep(), up ? Qt::Key_Up : Qt::Key_Down);
    // Steps of several units may straddle the goal. The wheel moves by a fraction of a step.
    const int unitsPerNotch = QApplication::wheelScrollLines() * slider->singleStep();
    if (left && qAbs(left) < slider->singleStep() && unitsPerNotch <= 120) {
        const int angle = int(std::ceil(120.0 * qAbs(left) / unitsPerNotch));
        const Spot middle{screenWindow(slider)->windowHandle(), clipped(slider, slider->rect()).center()};
        task.input.wheel(middle, {0, up ? angle : -angle});
    }
}

Outcome setSlider(const Element &e, Task &task) {
    auto *slider = as<QAbstractSlider>(e);
    bool numeric = false;
    const double wanted = task.argument(0).toDouble(&numeric);
    if (!numeric || wanted != std::floor(wanted))
        return Outcome::fail(QStringLiteral("it takes a whole number"));
    if (const Outcome ready = usable(e, task); !ready.ok())
        return ready;
    if (wanted < slider->minimum() || wanted > slider->maximum())
        return Outcome::wait(QStringLiteral("it goes from %1 to %2").arg(slider->minimum()).arg(slider->maximum()));
    if (task.stage == 0) {
        if (const Outcome dragged = dragHandle(e, task, int(wanted)); !dragged.ok())
            return dragged;
        ++task.stage;
        return Outcome::again();
    }
    if (slider->value() != int(wanted)) {
        if (const Outcome focused = takeFocus(e, task); !focused.ok())
            return focused;
        stepTowards(slider, task, int(wanted));
    }
    task.input.then([held = QPointer<QAbstractSlider>(slider), &task] {
        if (held)
            task.answer(held->value());
    });
    return Outcome::done();
}

class SliderAdapter : public WidgetAdapter {
    // A scroll bar has no role and no value, which keeps it out of snapshots.
    Role role(const Element &e) const override {
        return qobject_cast<QScrollBar *>(e.object) ? Role::None : Role::Slider;
    }
    QVariant value(const Element &e) const override {
        return role(e) == Role::None ? QVariant() : as<QAbstractSlider>(e)->value();
    }

    // Even one that clicks leave unfocused takes keys.
    bool focus(const Element &e) const override {
        as(e)->setFocus(Qt::OtherFocusReason);
        return true;
    }

    std::optional<Outcome> perform(const Element &e, Task &task) const override {
        return task.op == "setValue" ? std::optional(setSlider(e, task)) : std::nullopt;
    }
};

const Kind sliderKind(instance<SliderAdapter>, {"QAbstractSlider"});

} // namespace
} // namespace qtpw::widgets
