#include "core/os/libraries.h"

#include <dlfcn.h>
#include <mach-o/dyld.h>

namespace qtpw::os {
namespace {

void *loadedImage(const char *file) {
    void *handle = dlopen(file, RTLD_LAZY | RTLD_NOLOAD | RTLD_FIRST);
    if (handle)
        dlclose(handle); // the app still holds it
    return handle;
}

} // namespace

void *symbolInQt(const char *library, const char *name) {
    const QByteArray framework = QByteArray("/Qt") + library + ".framework/";
    const QByteArray plain = QByteArray("/libQt" QT_STRINGIFY(QT_VERSION_MAJOR)) + library + '.';
    for (uint32_t i = 0; i < _dyld_image_count(); ++i)
        if (const QByteArray file = _dyld_get_image_name(i); file.contains(framework) || file.contains(plain))
            return dlsym(loadedImage(file.constData()), name);
    return nullptr;
}

// Mach-O gives a symbol no size, so a table ends where the next symbol starts.
void **endOfTable(void **table) {
    constexpr int longest = 256;
    void **end = table;
    for (Dl_info symbol{}; end < table + longest && dladdr(end, &symbol) && symbol.dli_saddr == table;)
        ++end;
    return end;
}

std::vector<void *> loadedLibraries() {
    std::vector<void *> libraries;
    for (uint32_t i = 0; i < _dyld_image_count(); ++i)
        if (void *handle = loadedImage(_dyld_get_image_name(i)))
            libraries.push_back(handle);
    return libraries;
}

} // namespace qtpw::os
