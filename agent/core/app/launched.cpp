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

} // namespace

void prepareLaunchedApp(bool manage) {
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeMenuWindows);
#endif
    internals::usePrivateClipboard();
    internals::usePrivateTray();
    if (internals::interceptUrls([](const QUrl &url) {
            const std::lock_guard lock(urlMutex);
            openedUrls->append(url.toString());
        }))
        openedUrls.emplace();
    trackTimerOwners();
    internals::trackBackingStores();
    if (manage) {
        internals::enableOffscreenDrag();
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
