// Setting a value with the pointer and the keyboard, so that the app sees `moved` and `valueModified`.
#include "core/act/reach.h"
#include "quick/act/operations.h"
#include "quick/qml/evaluate.h"
#include "quick/qml/types.h"
#include "quick/scene/geometry.h"
#include "quick/scene/placed.h"

#include <QtMath>

namespace qtpw::quick {
namespace {

constexpr qint64 mostKeyPresses = 10000;

Outcome checkValue(const QQuickItem *control, const QVariant &value) {
    bool numeric = false;
    const qreal wanted = value.toReal(&numeric);
    if (!numeric || !qIsFinite(wanted))
        return Outcome::fail(QStringLiteral("its value is a number"));
    const qreal from = number(control, "from"), to = number(control, "to");
    if (wanted < qMin(from, to) || wanted > qMax(from, to))
        return Outcome::fail(QStringLiteral("%1 is outside its range, %2 to %3").arg(wanted).arg(from).arg(to));
    return Outcome::done();
}

qreal positionOf(const QQuickItem *control, qreal value) {
    const qreal from = number(control, "from"), to = number(control, "to");
    return from == to ? 0 : (value - from) / (to - from);
}

// Where the middle of a handle is at a value.
QPointF trackPoint(const QQuickItem *slider, const QQuickItem *handle, qreal value) {
    const QSizeF size = handle ? handle->size() : QSizeF(0, 0);
    const QRectF room(number(slider, "leftPadding"), number(slider, "topPadding"), number(slider, "availableWidth"),
                      number(slider, "availableHeight"));
    const qreal position = positionOf(slider, value);
    if (flag(slider, "vertical"))
        return {room.center().x(), room.bottom() - size.height() / 2 - position * (room.height() - size.height())};
    const qreal along = size.width() / 2 + position * (room.width() - size.width());
    return {flag(slider, "mirrored") ? room.right() - along : room.left() + along, room.center().y()};
}

QPointF dialPoint(const QQuickItem *dial, qreal position) {
    const bool ownAngles = read(dial, "startAngle").isValid(); // since Qt 6.6
    const qreal start = ownAngles ? number(dial, "startAngle") : -150, end = ownAngles ? number(dial, "endAngle") : 150;
    const qreal angle = qDegreesToRadians(start + position * (end - start));
    const qreal radius = qMin(dial->width(), dial->height()) * 0.4;
    return QRectF(QPointF(), dial->size()).center() + QPointF(qSin(angle), -qCos(angle)) * radius;
}

QPointF screenPoint(const QQuickItem *item, QPointF point) {
    return item->mapToScene(point) + originOf(item->window());
}

Outcome reachPoint(const Element &e, Task &task, QPointF point, Spot &spot) {
    const Outcome outcome = reach(e, task, spot, Aim::Body, screenPoint(itemOf(e), point) - e->bounds(e).topLeft());
    spot.point = screenPoint(itemOf(e), point); // to a fraction of a pixel, as a long range has many values to each
    return outcome;
}

Outcome setSlider(const Element &e, Task &task, qreal value) {
    Spot spot;
    const Outcome outcome = reachPoint(e, task, trackPoint(itemOf(e), itemIn(e.object, "handle"), value), spot);
    if (outcome.ok())
        task.input.click(spot);
    return outcome;
}

Outcome setRange(const Element &e, Task &task, const QVariantList &values) {
    const QQuickItem *slider = itemOf(e);
    const QObject *ends[] = {objectIn(slider, "first"), objectIn(slider, "second")};
    // A handle cannot pass the other, so the one that makes room goes first.
    const int leading = positionOf(slider, values[0].toReal()) > number(ends[0], "position") ? 1 : 0;
    std::vector<std::pair<Spot, Spot>> drags;
    for (const int i : {leading, 1 - leading}) {
        const QQuickItem *handle = itemIn(ends[i], "handle");
        Spot from;
        const Outcome outcome = reachPoint(e, task, trackPoint(slider, handle, number(ends[i], "value")), from);
        if (!outcome.ok())
            return outcome;
        drags.push_back({from, {from.window, screenPoint(slider, trackPoint(slider, handle, values[i].toReal()))}});
    }
    for (const auto &[from, to] : drags)
        task.input.drag(from, to);
    return Outcome::done();
}

Outcome stepTo(const Element &e, Task &task, qreal value) {
    const qreal step = number(e.object, "stepSize") != 0 ? qAbs(number(e.object, "stepSize")) : 0.1;
    const qint64 steps = qRound64((value - number(e.object, "value")) / step);
    if (qAbs(steps) > mostKeyPresses)
        return Outcome::fail(QStringLiteral("it moves only in steps, and that value is %1 away").arg(qAbs(steps)));
    const bool reversed = kindOf(e.object) == Kind::SpinBox && number(e.object, "from") > number(e.object, "to");
    const Outcome outcome = takeFocus(e, task);
    for (qint64 i = 0; outcome.ok() && i < qAbs(steps); ++i)
        task.input.key((steps > 0) != reversed ? Qt::Key_Up : Qt::Key_Down);
    return outcome;
}

Outcome setDial(const Element &e, Task &task, qreal value) {
    constexpr int circular = 0; // Dial.Circular
    if (integer(e.object, "inputMode") != circular)
        return stepTo(e, task, value);
    // A dial ignores a jump across its gap, so the pointer goes by way of the top.
    Spot top, spot;
    Outcome outcome = reachPoint(e, task, dialPoint(itemOf(e), 0.5), top);
    if (outcome.ok())
        outcome = reachPoint(e, task, dialPoint(itemOf(e), positionOf(itemOf(e), value)), spot);
    if (outcome.ok()) {
        task.input.move(top);
        task.input.press(top);
        task.input.move(spot);
        task.input.release(spot);
    }
    return outcome;
}

Outcome setSpinBox(const Element &e, Task &task, qreal value) {
    if (!flag(e.object, "editable"))
        return stepTo(e, task, value);
    const QString call = e.object->inherits("QQuickDoubleSpinBox")
                             ? QStringLiteral("textFromValue(%1, decimals, locale)").arg(value, 0, 'g', 17)
                             : QStringLiteral("textFromValue(%1, locale)").arg(qRound64(value));
    return fillAndCommit(e, task, evaluate(e.object, call).toString());
}

// What an entry of a tumbler reads is known only once it is the current one, so this turns it an entry at a time:
// first up to the top, then down.
Outcome turnTumbler(const Element &e, Task &task) {
    const QString wanted = task.argument(0).toString(), shown = e->text(e, Text::Own);
    bool numeric = false;
    if (shown == wanted || (shown.toInt(&numeric) == task.argument(0) && numeric))
        return usable(e, task);
    if (const Outcome outcome = takeFocus(e, task); !outcome.ok())
        return outcome;
    enum { GoingUp, GoingDown };
    const int index = integer(e.object, "currentIndex");
    if (index <= 0)
        task.stage = GoingDown;
    if (task.stage == GoingDown && index + 1 >= integer(e.object, "count"))
        return Outcome::fail(QStringLiteral("none of its entries reads \"%1\"").arg(wanted));
    task.input.key(task.stage == GoingDown ? Qt::Key_Down : Qt::Key_Up);
    return Outcome::again();
}

} // namespace

std::optional<Outcome> setValue(const Element &e, Task &task) {
    const Kind kind = kindOf(e.object);
    if (kind == Kind::Tumbler)
        return turnTumbler(e, task);
    if (kind != Kind::Slider && kind != Kind::RangeSlider && kind != Kind::Dial && kind != Kind::SpinBox)
        return std::nullopt;
    const QVariantList values = kind == Kind::RangeSlider ? task.argument(0).toList() : QVariantList{task.argument(0)};
    if (kind == Kind::RangeSlider && values.size() != 2)
        return Outcome::fail(QStringLiteral("its value is a list of two numbers"));
    for (const QVariant &value : values) {
        if (const Outcome outcome = checkValue(itemOf(e), value); !outcome.ok())
            return outcome;
    }
    const qreal value = values.first().toReal();
    const Outcome outcome = kind == Kind::Slider        ? setSlider(e, task, value)
                            : kind == Kind::RangeSlider ? setRange(e, task, values)
                            : kind == Kind::Dial        ? setDial(e, task, value)
                                                        : setSpinBox(e, task, value);
    if (outcome.ok()) {
        task.input.then([&task, handle = Handle(e), wanted = task.argument(0)] {
            const Element control = handle.get();
            task.answer(control ? control->value(control) : wanted);
        });
    }
    return outcome;
}

} // namespace qtpw::quick
