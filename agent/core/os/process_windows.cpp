#include "core/os/process.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileInfo>
#include <qt_windows.h>

#include <cstdio>
#include <cstdlib>

namespace qtpw::os {

// Windows counts it in steps of about 16 ms, which is right on average.
qint64 processorTime() {
    FILETIME created{}, ended{}, kernel{}, user{};
    GetThreadTimes(GetCurrentThread(), &created, &ended, &kernel, &user);
    const auto microseconds = [](FILETIME time) {
        return (qint64(time.dwHighDateTime) << 32 | time.dwLowDateTime) / 10;
    };
    return microseconds(kernel) + microseconds(user);
}

QByteArray executableStamp() {
    const QFileInfo file(QCoreApplication::applicationFilePath());
    return QByteArray::number(quint64(qHash(file.filePath()))) + '-' +
           QByteArray::number(file.lastModified().toMSecsSinceEpoch());
}

QByteArray variable(const char *name) {
    return qEnvironmentVariable(name).toUtf8();
}

void setVariable(const char *name, const QByteArray &value) {
    _wputenv_s(QString::fromUtf8(name).toStdWString().c_str(), QString::fromUtf8(value).toStdWString().c_str());
}

void passOutputOnAtOnce() {
    std::fflush(stdout);
    std::setvbuf(stdout, nullptr, _IONBF, 0); // Windows has no buffering by line
}

} // namespace qtpw::os
