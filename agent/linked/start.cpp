// The way into an app that links the agent. It does nothing unless a variable of qtpw asks for it.
#include "linked/linked.h"

#include "core/app/launched.h"
#include "core/launch.h"
#include "core/os/channel.h"
#include "core/os/process.h"
#include "core/serve/server.h"

#include <QGuiApplication>
#include <QtPlugin>

#include <filesystem>

#if defined(QT_STATIC) && QT_VERSION_MAJOR == 5 // Qt 6 imports a plugin that is linked
Q_IMPORT_PLUGIN(QOffscreenIntegrationPlugin)
#endif

namespace qtpw::linked {
namespace {

QByteArray ownEndpoint;

// Any other file at that path is not the agent's to delete.
void removeOwnSocket() {
    const auto path = std::filesystem::u8path(ownEndpoint.constData());
    if (std::error_code ignored; std::filesystem::is_socket(path, ignored))
        std::filesystem::remove(path, ignored);
}

// Runs inside the constructor of the app's QCoreApplication, once the platform is there.
void startLinkedAgent() {
    if (!qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        return;
    const QByteArray endpoint = os::variable("QTPW_ENDPOINT");
    if (endpoint.isEmpty()) {
#ifdef QT_STATIC // a shared Qt loads the plugin, which is sure to fit qtpw
        joinLaunch();
#endif
        return;
    }
    qunsetenv("QTPW_ENDPOINT"); // it is not for the app's children
    ownEndpoint = endpoint;
    if (!os::connectChannel(endpoint))
        removeOwnSocket(); // what a run that was killed has left
    const QStringList withoutWindowManager{"offscreen", "minimal", "eglfs", "linuxfb", "vkkhrdisplay", "vnc"};
    prepareLaunchedApp(withoutWindowManager.contains(QGuiApplication::platformName()));
    if (listenOn(endpoint))
        qAddPostRoutine(removeOwnSocket);
    else
        qWarning("qtpw: cannot listen at QTPW_ENDPOINT=%s: the path must be free, in a folder that can be written, "
                 "and of 100 bytes at most",
                 endpoint.constData());
}
Q_COREAPP_STARTUP_FUNCTION(startLinkedAgent)

} // namespace

std::map<std::string, Family *(*)()> &modules() {
    static std::map<std::string, Family *(*)()> all;
    return all;
}

} // namespace qtpw::linked
