// The operation that takes a picture (wire.Picture).
#include "core/app/activity.h"
#include "core/app/windows.h"
#include "core/find/find.h"
#include "core/picture/lens.h"

#include <QCborArray>
#include <QGuiApplication>

namespace qtpw {
namespace {

QRect wholePixels(const QRectF &area) {
    return {QPoint(qRound(area.left()), qRound(area.top())),
            QPoint(qRound(area.right()) - 1, qRound(area.bottom()) - 1)};
}

// Done, with what shows of the element, once as much of it as fits is scrolled in.
Outcome frameElement(Task &task, QPointer<QWindow> &window, QRect &area) {
    Element e;
    if (const Outcome outcome = findOne(task.selector, task, e); !outcome.ok())
        return outcome;
    task.nodes.add(e, Nodes::Identity | Nodes::Box);
    if (e->states(e) & Hidden)
        return Outcome::wait(Reason::Hidden);
    window = topLevelOf(e->window(e));
    if (!window || !window->isExposed())
        return Outcome::wait(Reason::NotExposed);
    const QRectF bounds = e->bounds(e);
    area = wholePixels(e->visibleBounds(e));
    if ((area.isEmpty() || (area != wholePixels(bounds) && !std::exchange(task.scrolled, true))) &&
        e->scrollTo(e, bounds))
        return Outcome::again(Reason::OutOfView);
    if (area.isEmpty())
        return bounds.isEmpty() ? Outcome::wait(QStringLiteral("it has no size")) : Outcome::wait(Reason::OutOfView);
    return Outcome::done();
}

std::vector<QRect> masksIn(const Task &task, QWindow *window) {
    std::vector<QRect> masks;
    for (const QCborValue selector : task.field("masks").toArray())
        for (const Element &e : resolve(readSelector(selector)).elements)
            if (!(e->states(e) & Hidden) && (!window || topLevelOf(e->window(e)) == window))
                masks.push_back(e->visibleBounds(e).toAlignedRect());
    return masks;
}

// Args: whether the picture is for a comparison, which hides the text cursor and answers with a hash; and a hash for
// which no pixels are wanted. Count is 1 while something may be moving.
const Operation screenshotOp("screenshot", [](Task &task) {
    QPointer<QWindow> window;
    QRect area;
    if (!task.selector.empty())
        if (const Outcome outcome = frameElement(task, window, area); !outcome.ok())
            return outcome;
    const std::vector<QRect> masks = masksIn(task, window);

    std::optional<HiddenCursor> hidden;
    if (task.argument(0).toBool())
        hidden.emplace();
    drawWindows();
    const std::vector<Surface> all = surfaces(window);
    if (all.empty())
        return window ? Outcome::wait(Reason::NotExposed) : Outcome::wait(QStringLiteral("the app shows no window"));
    qreal scale = 1;
    for (const Surface &surface : all) {
        area |= task.selector.empty() ? surface.box : QRect();
        scale = qMax(scale, surface.window ? surface.window->devicePixelRatio() : 1);
    }
    Encoder out(task.attachment);
    out.key("picture").map(4).key("scale").number(qRound(1000 * scale));
    out.key("area").box(area).key("masks").boxes(masks).key("windows").array(all.size());
    for (const Surface &surface : all)
        surface.encode(out, 0, {QRect({}, surface.size)});
    if (!hidden)
        return Outcome::done();
    const qint64 hash =
        qint64(std::hash<std::string_view>()({task.attachment.constData(), size_t(task.attachment.size())}) >> 1);
    if (hash == task.argument(1).toLongLong())
        task.attachment.clear();
    task.answer(hash);
    task.reply.insert(QLatin1String("count"), int(mayBeMoving()));
    return Outcome::done();
});

} // namespace
} // namespace qtpw
