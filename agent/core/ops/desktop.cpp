// Operations that a desktop does to an app: on its windows, its clipboard, its start and its end.
#include "core/act/reach.h"
#include "core/app/windows.h"
#include "core/model/family.h"

#include <QClipboard>
#include <QGuiApplication>

namespace qtpw {
namespace {

// Done, with the window, once the element is a whole top-level window that a person could use.
Outcome usableWindow(const Element &e, Task &task, QWindow *&window) {
    window = e->window(e);
    if (!window || !window->isTopLevel() || elementFor(window) != e)
        return Outcome::fail(QStringLiteral("it is not a window"));
    return usable(e, task);
}

const Operation closeOp("close", [](const Element &e, Task &task) {
    QWindow *window = nullptr;
    const Outcome outcome = usableWindow(e, task, window);
    if (outcome.ok())
        task.input.then([window] { window->close(); });
    return outcome;
});

const Operation resizeOp("resize", [](const Element &e, Task &task) {
    QWindow *window = nullptr;
    if (const Outcome outcome = usableWindow(e, task, window); !outcome.ok())
        return outcome;
    const QSize size(task.argument(0).toInt(), task.argument(1).toInt());
    const QSize allowed = size.expandedTo(window->minimumSize()).boundedTo(window->maximumSize());
    if (allowed != size)
        return Outcome::fail(
            QStringLiteral("the nearest size that it allows is %1×%2").arg(allowed.width()).arg(allowed.height()));
    if (task.stage++ == 0) {
        task.input.then([window, size] {
            window->setWindowStates(Qt::WindowNoState);
            window->resize(size);
        });
        return Outcome::again();
    }
    const QSizeF actual = e->bounds(e).size();
    return actual == size ? Outcome::done()
                          : Outcome::wait(QStringLiteral("it is %1×%2").arg(actual.width()).arg(actual.height()));
});

const Operation clipboardOp("clipboard", [](Task &task) {
    task.answer(QGuiApplication::clipboard()->text());
    return Outcome::done();
});

const Operation setClipboardOp("setClipboard", [](Task &task) {
    task.input.then([text = task.argument(0).toString()] { QGuiApplication::clipboard()->setText(text); });
    return Outcome::done();
});

// Args: whether the app is ready without a window.
const Operation readyOp("ready", [](Task &task) {
    const std::vector<QWindow *> stack = stackedWindows();
    const bool shows = std::any_of(stack.begin(), stack.end(), [](QWindow *w) { return w->isExposed(); });
    return shows || task.argument(0).toBool() ? Outcome::done() : Outcome::wait(Reason::NotExposed);
});

// Closes the windows from the top down, then quits. Answers false if one stays open, as behind a save prompt.
const Operation quitOp("quit", [](Task &task) {
    const std::vector<QWindow *> stack = stackedWindows();
    for (auto window = stack.rbegin(); window != stack.rend(); ++window) {
        task.input.then([open = QPointer<QWindow>(*window)] {
            if (open && open->isVisible() && !blockerOf(open))
                open->close();
        });
        task.input.pause();
    }
    task.input.then([&task] {
        task.answer(stackedWindows().empty());
        if (stackedWindows().empty())
            QCoreApplication::quit();
    });
    return Outcome::done();
});

} // namespace
} // namespace qtpw
