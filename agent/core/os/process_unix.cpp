#include "core/os/process.h"

#include <cstdio>
#include <ctime>

namespace qtpw::os {

qint64 processorTime() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return qint64(time.tv_sec) * 1'000'000 + time.tv_nsec / 1000;
}

QByteArray variable(const char *name) {
    return qgetenv(name);
}

void setVariable(const char *name, const QByteArray &value) {
    qputenv(name, value);
}

void passOutputOnAtOnce() {
    std::fflush(stdout);
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
}

void completeDesktop(const QByteArray &) {}

} // namespace qtpw::os
