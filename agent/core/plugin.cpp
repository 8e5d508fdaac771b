#include "core/plugin.h"

#include "core/app/lastwords.h"
#include "core/app/launched.h"
#include "core/app/offscreen.h"
#include "core/serve/server.h"

#include <QCoreApplication>

#include <cstdio>
#include <sys/stat.h>

namespace qtpw {
namespace {

// Each variable is taken out as it is read, so that the programs which the app starts run without the agent.
QByteArray takeVariable(const char *name) {
    const QByteArray value = qgetenv(name);
    qunsetenv(name);
    return value;
}

void removeFromVariable(const char *name, char separator, const QByteArray &ours) {
    if (ours.isEmpty())
        return;
    QByteArrayList entries = qgetenv(name).split(separator);
    for (const QByteArray &entry : ours.split(separator))
        entries.removeAll(entry);
    if (entries.isEmpty())
        qunsetenv(name);
    else
        qputenv(name, entries.join(separator));
}

// Qt keeps compiled QML by its URL and its time. Those of qrc:/main.qml can be the same in another program or a later
// build, so each executable gets a cache of its own.
void keepCompiledQml(const QByteArray &prefix) {
    struct stat executable = {};
    if (prefix.isEmpty() || qEnvironmentVariableIsSet("QML_DISK_CACHE_PATH") ||
        stat("/proc/self/exe", &executable) != 0)
        return;
    qputenv("QML_DISK_CACHE_PATH", prefix + QByteArray::number(quint64(executable.st_ino)) + '-' +
                                       QByteArray::number(qint64(executable.st_ctim.tv_sec)) + '.' +
                                       QByteArray::number(qint64(executable.st_ctim.tv_nsec)));
}

} // namespace

// Runs inside the constructor of QGuiApplication.
QObject *Plugin::create(const QString &, const QString &) {
    const QByteArray socket = takeVariable("QTPW_AGENT_CONNECT");
    const QByteArray endpoint = takeVariable("QTPW_AGENT_LISTEN");
    const QByteArray lastWords = takeVariable("QTPW_AGENT_LAST_WORDS");
    const QByteArrayList screen = takeVariable("QTPW_AGENT_SCREEN").split('x');
    const bool manageWindows = !takeVariable("QTPW_AGENT_MANAGE_WINDOWS").isEmpty();
    removeFromVariable("QT_PLUGIN_PATH", ':', takeVariable("QTPW_AGENT_PATH"));
    removeFromVariable("LD_PRELOAD", ':', takeVariable("QTPW_AGENT_PRELOAD"));
    removeFromVariable("QT_QPA_GENERIC_PLUGINS", ',', "qtpw");
    keepCompiledQml(takeVariable("QTPW_AGENT_QML_CACHE"));
    if (socket.isEmpty())
        return new QObject;

    // Output to a pipe is held back by the block, and a crash would lose it.
    std::fflush(stdout);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    const QByteArray pid = QByteArray::number(QCoreApplication::applicationPid());
    recordLastWords(lastWords + pid);
    if (screen.size() == 2)
        fitOffscreenPlatform({screen[0].toInt(), screen[1].toInt()});
    prepareLaunchedApp(manageWindows);
    if (!endpoint.isEmpty() && !listenOn(endpoint + pid))
        qWarning("qtpw: cannot listen on %s", (endpoint + pid).constData());
    connectTo(socket); // fails in a second Qt process of a script, once qtpw has chosen the first
    return new QObject;
}

} // namespace qtpw

#include "core/moc_plugin.cpp"
