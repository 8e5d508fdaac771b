#include "core/app/launched.h"

#include "core/app/clock.h"
#include "core/app/messages.h"
#include "core/app/private.h"
#include "core/app/windows.h"
#include "core/serve/task.h"

#include <QCursor>
#include <QGuiApplication>
#include <QScreen>
#include <QStyleHints>
#include <QUrl>
#include <QVersionNumber>

#include <mutex>

namespace qtpw {
namespace {

std::mutex urlMutex;
std::optional<QStringList> openedUrls; // unset where links really open

const Operation openedUrlsOp("openedURLs", [](Task &task) {
    const std::lock_guard lock(urlMutex);
    if (!openedUrls)
        return Outcome::fail(QStringLiteral("links are only noted in an app that qtpw launched"));
    task.answer(*openedUrls);
    return Outcome::done();
});

// What an operation that is declared anew answers.
Outcome lacking(const char *feature) {
    return Outcome::fail(QStringLiteral("this build of Qt lacks the private entry point for ") +
                         QLatin1String(feature));
}

} // namespace

void prepareLaunchedApp(bool manage) {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
    // The agent may be built with an older Qt than the app's, whose headers lack the name.
    constexpr auto dontUseNativeMenuWindows = Qt::ApplicationAttribute(10);
    if (QVersionNumber::fromString(QLatin1String(qVersion())) >= QVersionNumber(6, 8))
        QCoreApplication::setAttribute(dontUseNativeMenuWindows);
    if (!internals::usePrivateClipboard() && !manage) // a display of the app's own has its own clipboard
        for (const char *name : {"clipboard", "setClipboard"})
            Operation{name, [](Task &) { return lacking("a clipboard that is not the user's"); }};
    internals::usePrivateTray();
    if (internals::interceptUrls([](const QUrl &url) {
            const std::lock_guard lock(urlMutex);
            openedUrls->append(url.toString());
        }))
        openedUrls.emplace();
    else
        Operation{"openedURLs", [](Task &) { return lacking("noting links"); }};
    trackTimerOwners();
    internals::trackBackingStores();
    if (manage) {
        if (!internals::enableOffscreenDrag() && QGuiApplication::platformName() == QLatin1String("offscreen"))
            Operation{"drag", [](const Element &, Task &) { return lacking("dragging offscreen"); }};
        dropOffscreenChatter();
        manageWindows();
        // Xvfb's own pointer starts in the middle of the screen, and would hover over whatever opens there.
        if (const QScreen *screen = QGuiApplication::primaryScreen();
            screen && QGuiApplication::platformName() == QLatin1String("xcb"))
            QCursor::setPos(screen->geometry().bottomLeft());
        // Offscreen claims to have no pointer, which turns hovering off in Qt Quick's controls.
        QGuiApplication::styleHints()->setUseHoverEffects(true);
    }
}

} // namespace qtpw
