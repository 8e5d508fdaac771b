#include "core/os/process.h"

#include <mach-o/dyld.h>
#include <sys/stat.h>

namespace qtpw::os {

QByteArray executableStamp() {
    char path[4096] = {};
    uint32_t size = sizeof path;
    _NSGetExecutablePath(path, &size);
    struct stat file = {};
    if (stat(path, &file) != 0)
        return {};
    return QByteArray::number(quint64(file.st_ino)) + '-' + QByteArray::number(qint64(file.st_ctimespec.tv_sec)) + '.' +
           QByteArray::number(qint64(file.st_ctimespec.tv_nsec));
}

} // namespace qtpw::os
