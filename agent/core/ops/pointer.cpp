// Operations of the mouse and of fingers.
#include "core/act/devices.h"
#include "core/act/reach.h"
#include "core/app/wayland.h"
#include "core/app/windows.h"
#include "core/find/find.h"
#include "core/model/family.h"
#include "core/model/values.h"

#include <QGuiApplication>
#include <QLineF>
#include <QStyleHints>

namespace qtpw {
namespace {

// wire.Pointer.
struct PointerRequest {
    explicit PointerRequest(const Task &task) : map(task.field("pointer").toMap()) {}

    int number(const char *key, int otherwise = 0) const {
        return int(map.value(QLatin1String(key)).toInteger(otherwise));
    }
    std::optional<QPointF> point(const char *key) const {
        const QCborValue pair = map.value(QLatin1String(key));
        return pair.isArray() ? std::optional(QPointF(pair[0].toDouble(), pair[1].toDouble())) : std::nullopt;
    }

    const QCborMap map;
};

// Reaches the element, and queues a gesture there with the request's modifiers held.
Outcome gesture(const Element &e, Task &task, const std::function<void(const Spot &)> &queue) {
    const PointerRequest pointer(task);
    Spot spot;
    Outcome outcome = reach(e, task, spot, Aim(pointer.number("aim")), pointer.point("at"));
    if (outcome.ok() && (task.op == "click" || task.op == "flick" || task.op == "wheel"))
        outcome = hoverFirst(spot, task);
    if (!outcome.ok())
        return outcome;
    const auto modifiers = Qt::KeyboardModifiers(pointer.number("modifiers"));
    if (modifiers)
        task.input.hold(modifiers);
    queue(spot);
    if (modifiers)
        task.input.hold({});
    return outcome;
}

QPointF offsetArgument(const Task &task) {
    return {task.argument(0).toDouble(), task.argument(1).toDouble()};
}

// Answers false where it leaves the click out, since the states already are the goal.
const Operation clickOp("click", [](const Element &e, Task &task) {
    const PointerRequest pointer(task);
    if (const auto mask = States(pointer.number("mask"))) {
        const States states = e->states(e);
        if ((mask & Checked) && !(states & Checkable))
            return Outcome::fail(QStringLiteral("it cannot be checked"));
        if ((states & (mask | Hidden)) == States(pointer.number("goal"))) {
            task.answer(false);
            return Outcome::done();
        }
    }
    return gesture(e, task, [&](const Spot &spot) {
        const auto checkPress = [target = Handle(e), point = spot.point, &task] {
            if (const Element pressed = target.get(); pressed && pressed->missedPress(pressed, point))
                task.failure = QStringLiteral("something that lies over it took the press");
        };
        task.input.click(spot, Qt::MouseButton(pointer.number("button", Qt::LeftButton)), pointer.number("count", 1),
                         checkPress);
    });
});

const Operation hoverOp("hover", [](const Element &e, Task &task) {
    // Two moves, since Qt drops one that ends where the pointer is, and a tooltip needs it.
    return gesture(e, task, [&](const Spot &spot) {
        task.input.move({spot.window, spot.point + QPointF(0.25, 0)});
        task.input.move(spot);
    });
});

const Operation tapOp("tap", [](const Element &e, Task &task) {
    return gesture(e, task, [&](const Spot &spot) { task.input.touch(spot.window, {{spot.point}}); });
});

// Args: x and y in pixels, down and right being positive. A notch of the wheel is 120 units and about 60 pixels.
void queueWheel(const Spot &spot, Task &task) {
    const QPoint angle = (offsetArgument(task) * -2).toPoint();
    // Widgets heed only the larger part of an event.
    for (const QPoint part : {QPoint(0, angle.y()), QPoint(angle.x(), 0)})
        if (!part.isNull())
            task.input.wheel(spot, part);
}

const Operation wheelOp("wheel", [](const Element &e, Task &task) {
    return gesture(e, task, [&](const Spot &spot) { queueWheel(spot, task); });
});

const Operation flickOp("flick", [](const Element &e, Task &task) {
    return gesture(e, task, [&](const Spot &spot) {
        task.input.drag(spot, {spot.window, spot.point + offsetArgument(task)}, true);
    });
});

// Args: the factor by which the fingers' distance grows.
const Operation pinchOp("pinch", [](const Element &e, Task &task) {
    return gesture(e, task, [&](const Spot &spot) {
        // Handlers measure from where the fingers passed the drag threshold, so they first slide there side by side.
        const qreal scale = task.argument(0).toDouble(), slide = QGuiApplication::styleHints()->startDragDistance() * 2;
        const qreal room = e->visibleBounds(e).width() * 0.4,
                    start = scale > 1 ? qMax(room / scale, qMin(room, 8.0)) : room;
        std::vector<std::vector<QPointF>> frames;
        const auto frame = [&](qreal radius, qreal y) {
            frames.push_back({spot.point + QPointF(-radius, y), spot.point + QPointF(radius, y)});
        };
        for (const qreal y : {0.0, slide / 2, slide, slide + 1, slide + 2})
            frame(start, y);
        for (int i = 1; i <= 8; ++i)
            frame(start * (1 + (scale - 1) * i / 8), (slide + 2) * (8 - i) / 8);
        task.input.touch(spot.window, frames);
    });
});

// Args: the paths. Answers whether the app took them.
const Operation dropOp("drop", [](const Element &e, Task &task) {
    return gesture(e, task, [&](const Spot &spot) {
        task.input.drop(spot, fromWire(task.field("args")).toStringList(), [&task](bool taken) { task.answer(taken); });
    });
});

const Operation scrollIntoViewOp("scrollIntoView", [](const Element &e, Task &task) {
    if (e->states(e) & Hidden)
        return Outcome::wait(Reason::Hidden);
    const QRectF shown = e->visibleBounds(e);
    if ((shown.isEmpty() || !std::exchange(task.scrolled, true)) && e->scrollTo(e, e->bounds(e)))
        return Outcome::again(Reason::OutOfView);
    return shown.isEmpty() ? Outcome::wait(Reason::OutOfView) : Outcome::done();
});

// The destination may only be scrolled to once the source is held, so a drag has stages.
Outcome startDrag(const Element &source, const Element &destination, Task &task) {
    const PointerRequest pointer(task);
    Spot spot;
    Outcome outcome = usable(destination, task);
    if (outcome.kind == Outcome::Wait) {
        task.nodes.clear();
        task.nodes.add(destination, Nodes::Identity);
    }
    if (outcome.ok())
        outcome = reach(source, task, spot, Aim::Body, pointer.point("at"));
    if (outcome.ok())
        outcome = hoverFirst(spot, task);
    if (!outcome.ok())
        return outcome;
    task.input.hold(Qt::KeyboardModifiers(pointer.number("modifiers")));
    task.input.move(spot);
    task.input.rest();
    task.input.press(spot);
    task.stage = 1;
    task.kept = Handle(destination);
    return Outcome::again();
}

Outcome finishDrag(const Element &destination, Task &task) {
    const std::optional<QPointF> to = PointerRequest(task).point("to");
    const QRectF wanted = to ? QRectF(destination->bounds(destination).topLeft() + *to, QSizeF(1, 1))
                             : destination->target(destination, Aim::Body);
    const QRectF area = wanted & destination->visibleBounds(destination);
    const Spot from = pointerSpot();
    const QPointF end = to ? wanted.topLeft() : QPointF((area.isEmpty() ? wanted : area).center().toPoint());
    if (task.stage == 1) {
        // Small steps across the threshold, so that the drag starts while the pointer is still on its source.
        QLineF start(from.point, end == from.point ? end + QPointF(1, 0) : end);
        start.setLength(QGuiApplication::styleHints()->startDragDistance() + 4);
        task.input.glide(from, start.p2(), 4);
        task.stage = 2;
        task.goal = area.isEmpty() && !to ? QRectF() : QRectF(end, QSizeF(1, 1));
        return Outcome::again();
    }
    // The destination may move with the pointer, so its place before the drag counts where it had one.
    const bool known = !task.goal.isEmpty();
    if (!known && area.isEmpty())
        return destination->scrollTo(destination, wanted) ? Outcome::again(Reason::OutOfView)
                                                          : Outcome::wait(Reason::OutOfView);
    const Spot last{from.window, known ? task.goal.topLeft() : end};
    task.input.glide(from, last.point, 8);
    task.input.rest();
    task.input.release(last);
    task.input.pause();
    task.input.hold({});
    task.input.then([&task] {
        if (devices().dragBegan && onForeignCompositor())
            task.failure = QStringLiteral("nothing was dropped: the app began a QDrag, which this Wayland compositor "
                                          "carries out only for its own pointer; use one of qtpw's displays");
    });
    return Outcome::done();
}

// Answers "destination" where that is what is missing or ambiguous.
const Operation dragOp("drag", [](const Element &e, Task &task) {
    if (task.stage > 0)
        return task.kept.get() ? finishDrag(e, task)
                               : Outcome::fail(QStringLiteral("the destination went away during the drag"));
    Element destination;
    const Outcome outcome =
        findOne(readSelector(PointerRequest(task).map.value(QLatin1String("onto"))), task, destination);
    if (outcome.reason == Reason::Missing || outcome.reason == Reason::Ambiguous)
        task.answer(QStringLiteral("destination"));
    return outcome.ok() ? startDrag(e, destination, task) : outcome;
});

// While a button of the bare mouse is down, its window keeps the pointer.
const Operation mouseMoveOp("mouseMove", [](Task &task) {
    const QPointF point = offsetArgument(task);
    if (devices().buttons)
        task.input.glide(pointerSpot(), point, 4);
    else
        task.input.move({topWindowAt(point), point});
    return Outcome::done();
});

// Args: whether the button goes down.
const Operation mouseButtonOp("mouseButton", [](Task &task) {
    const auto button = Qt::MouseButton(PointerRequest(task).number("button", Qt::LeftButton));
    const Spot spot = devices().buttons ? pointerSpot() : Spot{topWindowAt(pointerSpot().point), pointerSpot().point};
    if (!task.argument(0).toBool()) {
        task.input.rest();
        task.input.release(spot, button);
        return Outcome::done();
    }
    if (!spot.window)
        return Outcome::fail(QStringLiteral("the pointer is over none of the app's windows"));
    if (QWindow *modal = blockerOf(spot.window))
        return Outcome::wait(Reason::Blocked, elementFor(modal));
    if (activateOnce(spot.window, task))
        return Outcome::again(Reason::NoFocus);
    task.input.rest();
    task.input.press(spot, button);
    return Outcome::done();
});

const Operation mouseWheelOp("mouseWheel", [](Task &task) {
    if (!pointerSpot().window)
        return Outcome::fail(QStringLiteral("the pointer is over none of the app's windows"));
    queueWheel(pointerSpot(), task);
    return Outcome::done();
});

} // namespace
} // namespace qtpw
