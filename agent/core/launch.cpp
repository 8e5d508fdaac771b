#include "core/launch.h"

#include "core/app/launched.h"
#include "core/app/offscreen.h"
#include "core/os/lastwords.h"
#include "core/os/libraries.h"
#include "core/os/process.h"
#include "core/serve/server.h"

#include <QCoreApplication>
#include <QDir>

namespace qtpw {
namespace {

bool followsChildren() {
    return qEnvironmentVariableIsSet("QTPW_AGENT_CHILDREN");
}

// Each variable is taken out as it is read, so that the programs which the app starts run without the agent.
QByteArray takeVariable(const char *name) {
    const QByteArray value = os::variable(name);
    if (!followsChildren())
        qunsetenv(name);
    return value;
}

void removeFromVariable(const char *name, char separator, const QByteArray &ours) {
    if (ours.isEmpty() || followsChildren())
        return;
    QByteArrayList entries = os::variable(name).split(separator);
    for (const QByteArray &entry : ours.split(separator))
        entries.removeAll(entry);
    if (entries.isEmpty())
        qunsetenv(name);
    else
        os::setVariable(name, entries.join(separator));
}

// Qt keeps compiled QML by its URL and its time. Those of qrc:/main.qml can be the same in another program or a later
// build, so each executable gets a cache of its own.
void keepCompiledQml(const QByteArray &prefix) {
    if (prefix.isEmpty() || qEnvironmentVariableIsSet("QML_DISK_CACHE_PATH"))
        return;
    if (const QByteArray stamp = os::executableStamp(); !stamp.isEmpty())
        os::setVariable("QML_DISK_CACHE_PATH", prefix + stamp);
}

} // namespace

void joinLaunch() {
    const QByteArray socket = os::variable("QTPW_AGENT_CONNECT");
    qunsetenv("QTPW_AGENT_CONNECT"); // a child that shows its window first is still not the app
    const QByteArray endpoint = takeVariable("QTPW_AGENT_LISTEN");
    const QByteArray lastWords = takeVariable("QTPW_AGENT_LAST_WORDS");
    const QByteArray home = takeVariable("QTPW_AGENT_HOME");
    const QByteArrayList screen = takeVariable("QTPW_AGENT_SCREEN").split('x');
    const bool manageWindows = !takeVariable("QTPW_AGENT_MANAGE_WINDOWS").isEmpty();
    removeFromVariable("QT_PLUGIN_PATH", QDir::listSeparator().toLatin1(), takeVariable("QTPW_AGENT_PATH"));
    removeFromVariable("LD_PRELOAD", ':', takeVariable("QTPW_AGENT_PRELOAD"));
    removeFromVariable("QT_QPA_GENERIC_PLUGINS", ',', "qtpw");
    keepCompiledQml(takeVariable("QTPW_AGENT_QML_CACHE"));
    if (socket.isEmpty() && endpoint.isEmpty())
        return;

    os::stayLoaded();
    os::passOutputOnAtOnce();
    os::completeDesktop(home);
    const QByteArray pid = QByteArray::number(QCoreApplication::applicationPid());
    recordLastWords(lastWords + pid);
    if (screen.size() == 2)
        fitOffscreenPlatform({screen[0].toInt(), screen[1].toInt()});
    prepareLaunchedApp(manageWindows);
    if (!endpoint.isEmpty() && !listenOn(endpoint + pid))
        qWarning("qtpw: cannot listen on %s", (endpoint + pid).constData());
    if (!socket.isEmpty())
        connectTo(socket); // fails in a second Qt process of a script, once qtpw has chosen the first
}

} // namespace qtpw
