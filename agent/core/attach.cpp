// The way into an app that is already running.
#include "core/serve/server.h"

#include <QGuiApplication>

// Has the agent connect to a socket, and returns null or the reason why it cannot. The injector calls this on
// whichever thread it finds waiting, in the middle of that wait, so all the work is left to the event loop.
// Every build of the agent keeps this signature, as a later qtpw may find this one in the app.
extern "C" Q_DECL_EXPORT const char *qtpw_attach(const char *socket) {
    auto *app = qobject_cast<QGuiApplication *>(QCoreApplication::instance());
    if (!app || QCoreApplication::startingUp())
        return "no QGuiApplication"; // internal/attach knows these words
    QMetaObject::invokeMethod(
        app, [path = QByteArray(socket)] { qtpw::connectTo(path); }, Qt::QueuedConnection);
    return nullptr;
}
