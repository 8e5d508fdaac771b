#include "core/act/reach.h"

#include "core/app/activity.h"
#include "core/app/windows.h"
#include "core/model/family.h"
#include "core/serve/client.h"

#include <QCborArray>
#include <QGuiApplication>

#include <cmath>

namespace qtpw {
namespace {

// A disabled control still shows its tooltip, and can be scrolled to.
bool worksWhenDisabled(const Task &task) {
    return task.op == "hover" || task.op == "scrollIntoView";
}

// With nothing animating, an element is still at once. Otherwise it must keep its place over a few frames.
Outcome still(const Element &e, Task &task) {
    constexpr qint64 twoFrames = 34'000, stalled = 250'000;
    if (!mayBeMoving())
        return Outcome::done();
    const QRectF bounds = e->bounds(e);
    auto &watched = task.client->watched;
    if (watched.step != currentStep() || watched.bounds != bounds)
        watched = {currentStep(), bounds, now(), tickCount()};
    const qint64 age = now() - watched.since;
    if ((age >= twoFrames && tickCount() - watched.ticks >= 2) || age >= stalled)
        return Outcome::done();
    task.retryAt = age < twoFrames ? watched.since + twoFrames : now() + twoFrames / 2;
    return Outcome::wait(Reason::Moving);
}

// A point at these shares of an area, on a whole pixel where the area has one there.
QPointF pointIn(const QRectF &area, qreal x, qreal y) {
    const QPointF point(area.x() + area.width() * x, area.y() + area.height() * y);
    const QPointF whole(std::floor(point.x()), std::floor(point.y()));
    return area.contains(whole) ? whole : point;
}

// Tries the middle first, then a grid from the inside out.
std::optional<QPointF> uncoveredPoint(const Element &e, const QRectF &area) {
    for (const qreal y : {0.5, 0.25, 0.75, 0.08, 0.92})
        for (const qreal x : {0.5, 0.25, 0.75, 0.08, 0.92})
            if (!e->cover(e, pointIn(area, x, y)))
                return pointIn(area, x, y);
    return std::nullopt;
}

Outcome uncover(const Element &e, Task &task, const QRectF &area, const Element &cover) {
    if (cover && !std::exchange(task.scrolledClear, true) && e->scrollClear(e, area, cover))
        return Outcome::again(Reason::OutOfView);
    return Outcome::wait(Reason::Covered, cover);
}

} // namespace

QPointF distanceToClear(const QRectF &area, const QRectF &port, const QRectF &cover) {
    const QRectF taken = cover & port;
    if (taken.isEmpty())
        return {};
    const auto along = [](qreal middle, qreal start, qreal from, qreal to, qreal end) -> qreal {
        const qreal before = from - start, after = end - to;
        if (qMax(before, after) < (end - start) / 5) // only a scroll bar or a margin
            return 0;
        return middle - (before > after ? start + before / 2 : to + after / 2);
    };
    return {along(area.center().x(), port.left(), taken.left(), taken.right(), port.right()),
            along(area.center().y(), port.top(), taken.top(), taken.bottom(), port.bottom())};
}

bool activateOnce(QWindow *window, Task &task) {
    QWindow *top = topLevelOf(window), *active = topLevelOf(QGuiApplication::focusWindow());
    const bool popupIsActive = active && active->isVisible() && active->type() == Qt::Popup;
    // A window in a container takes keys apart from the widgets around it.
    QWindow *keyed = window->inherits("QWidgetWindow") ? top : window;
    if (keyed == QGuiApplication::focusWindow() || popupIsActive || !acceptsFocus(top) ||
        std::exchange(task.activated, true))
        return false;
    activate(keyed);
    return true;
}

Outcome usable(const Element &e, Task &task) {
    const States states = e->states(e);
    if (states & Hidden)
        return Outcome::wait(Reason::Hidden);
    QWindow *window = e->window(e);
    if (QWindow *modal = window ? blockerOf(window) : nullptr)
        return Outcome::wait(Reason::Blocked, elementFor(modal));
    if ((states & Disabled) && !worksWhenDisabled(task))
        return Outcome::wait(Reason::Disabled);
    return e->prepare(e, task);
}

Outcome reach(const Element &e, Task &task, Spot &spot, Aim aim, std::optional<QPointF> at) {
    if (const Outcome outcome = usable(e, task); !outcome.ok())
        return outcome;
    QWindow *window = e->window(e);
    if (!window || !topLevelOf(window)->isExposed())
        return Outcome::wait(Reason::NotExposed);
    const QRectF bounds = e->bounds(e);
    const QRectF wanted = at ? QRectF(bounds.topLeft() + *at, QSizeF(1, 1)) : e->target(e, aim);
    if (at && !bounds.isEmpty() && !bounds.contains(wanted.topLeft()))
        return Outcome::wait(QStringLiteral("the point (%1, %2) is outside it: it is %3 wide and %4 high")
                                 .arg(at->x())
                                 .arg(at->y())
                                 .arg(bounds.width())
                                 .arg(bounds.height()));
    const QRectF area = wanted & e->visibleBounds(e);
    // One that is larger than its viewport never shows whole, so a part will do after one try.
    if ((area.isEmpty() || (area != wanted && !std::exchange(task.scrolled, true))) && e->scrollTo(e, wanted))
        return Outcome::again(Reason::OutOfView);
    if (const Outcome outcome = still(e, task); !outcome.ok())
        return outcome;
    if (area.isEmpty())
        return wanted.isEmpty() ? Outcome::wait(QStringLiteral("it has no size")) : Outcome::wait(Reason::OutOfView);

    const QRectF tried = at ? QRectF(wanted.topLeft(), QSizeF(0, 0)) : area;
    const std::optional<QPointF> point = uncoveredPoint(e, tried);
    if (!point)
        return uncover(e, task, area, e->cover(e, tried.center()));
    if (activateOnce(window, task))
        return Outcome::again(Reason::NoFocus);
    spot = {window, *point};
    task.reply.insert(QLatin1String("point"), QCborArray{qRound(point->x()), qRound(point->y())});
    return Outcome::done();
}

Outcome hoverFirst(const Spot &spot, Task &task) {
    const Spot pointer = pointerSpot();
    // A popup takes a move for a choice, and Input::click has its own way into one.
    if (spot.window->type() == Qt::Popup || (pointer.window == spot.window && pointer.point == spot.point))
        return Outcome::done();
    task.input.move(spot);
    return Outcome::again();
}

Outcome click(const Element &e, Task &task, Aim aim, int count) {
    Spot spot;
    Outcome outcome = reach(e, task, spot, aim);
    if (outcome.ok())
        outcome = hoverFirst(spot, task);
    if (outcome.ok()) {
        task.input.click(spot, Qt::LeftButton, count);
        task.hovered = false; // the task may go on to another element
    }
    return outcome;
}

Outcome takeFocus(const Element &e, Task &task) {
    if (const Outcome outcome = usable(e, task); !outcome.ok())
        return outcome;
    // An app that lays a busy screen over a field often swallows the keys too.
    if (const QRectF area = e->states(e) & Editable ? e->visibleBounds(e) : QRectF();
        !area.isEmpty() && !uncoveredPoint(e, area))
        return uncover(e, task, area, e->cover(e, area.center()));
    QWindow *window = e->window(e);
    if (window && activateOnce(window, task))
        return Outcome::again(Reason::NoFocus);
    if (e->states(e) & Focused)
        return Outcome::done();
    // Moving the focus runs the app's code, which may open a dialog or take the element away.
    if (!std::exchange(task.focusTried, true)) {
        task.input.then([target = Handle(e), &task] {
            if (const Element element = target.get())
                element->scrollTo(element, element->bounds(element));
            if (const Element element = target.get())
                task.focusAccepted = element->focus(element);
        });
        return Outcome::again(Reason::NoFocus);
    }
    // A window or a container has the focus when something in it does.
    QObject *focused = QGuiApplication::focusObject();
    if (task.focusAccepted && (!focused || isWithin(elementFor(focused), e)))
        return Outcome::done();
    task.focusTried = task.activated = false; // another window may have taken the focus since
    return Outcome::wait(Reason::NoFocus);
}

Outcome focusField(const Element &e, Task &task) {
    const States states = e->states(e);
    if (!(states & (Editable | ReadOnly | Disabled)))
        return Outcome::fail(QStringLiteral("it is not a field that takes text"));
    if ((states & ReadOnly) && !(states & Disabled)) {
        task.answer(e->text(e, Text::Contents));
        return Outcome::wait(Reason::ReadOnly);
    }
    return takeFocus(e, task);
}

Outcome fill(const Element &e, Task &task, const QString &text) {
    if (const Outcome outcome = focusField(e, task); !outcome.ok())
        return outcome;
    const QPointer<QObject> editor = e->editor(e);
    if (!editor)
        return Outcome::fail(QStringLiteral("it is not a field that takes text"));
    if (editor->metaObject()->indexOfMethod("selectAll()") >= 0)
        task.input.then([editor] { QMetaObject::invokeMethod(editor, "selectAll"); });
    else
        task.input.key(Qt::Key_A, Qt::ControlModifier);
    if (!text.isEmpty())
        task.input.commit(editor, text);
    else if (!e->text(e, Text::Contents).isEmpty())
        task.input.key(Qt::Key_Backspace);
    task.input.then([target = Handle(e), &task] {
        if (const Element field = target.get(); field && !field->text(field, Text::Contents).isNull())
            task.answer(field->text(field, Text::Contents));
    });
    return Outcome::done();
}

} // namespace qtpw
