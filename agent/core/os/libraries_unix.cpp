#include "core/os/libraries.h"

#include <QFileInfo>

#include <dlfcn.h>
#include <execinfo.h>

namespace qtpw::os {
namespace {

const char *ownFile() {
    Dl_info core{};
    dladdr(reinterpret_cast<void *>(&ownFile), &core);
    return core.dli_fname;
}

} // namespace

void *symbolIn(void *library, const char *name) {
    return dlsym(library, name);
}

QByteArrayList exportedCallers(int frames) {
    std::vector<void *> addresses(frames);
    addresses.resize(backtrace(addresses.data(), frames));
    QByteArrayList names;
    for (void *address : addresses)
        if (Dl_info symbol{}; dladdr(address, &symbol) && symbol.dli_sname)
            names.append(symbol.dli_sname);
    return names;
}

QString modulePath(const char *name) {
    return QFileInfo(QFile::decodeName(ownFile())).path() + QLatin1String("/../libqtpw-") + QLatin1String(name);
}

void stayLoaded() {
    dlopen(ownFile(), RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

} // namespace qtpw::os
