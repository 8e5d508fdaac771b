#include "core/os/process.h"

#include <sys/stat.h>

namespace qtpw::os {

QByteArray executableStamp() {
    struct stat file = {};
    if (stat("/proc/self/exe", &file) != 0)
        return {};
    return QByteArray::number(quint64(file.st_ino)) + '-' + QByteArray::number(qint64(file.st_ctim.tv_sec)) + '.' +
           QByteArray::number(qint64(file.st_ctim.tv_nsec));
}

} // namespace qtpw::os
