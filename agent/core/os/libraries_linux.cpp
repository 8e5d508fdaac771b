#include "core/os/libraries.h"

#include <algorithm>

#include <dlfcn.h>
#include <link.h>

namespace qtpw::os {
namespace {

bool isCode(const void *address) {
    const auto holds = [](dl_phdr_info *object, size_t, void *wanted) -> int {
        return std::any_of(object->dlpi_phdr, object->dlpi_phdr + object->dlpi_phnum, [&](const ElfW(Phdr) & part) {
            const quintptr offset = quintptr(wanted) - object->dlpi_addr - part.p_vaddr;
            return part.p_type == PT_LOAD && (part.p_flags & PF_X) && offset < part.p_memsz;
        });
    };
    return dl_iterate_phdr(holds, const_cast<void *>(address));
}

} // namespace

void *symbolInQt(const char *library, const char *name) {
    const QByteArray file =
        QByteArray("libQt" QT_STRINGIFY(QT_VERSION_MAJOR)) + library + ".so." QT_STRINGIFY(QT_VERSION_MAJOR);
    void *handle = dlopen(file.constData(), RTLD_LAZY | RTLD_NOLOAD);
    void *symbol = dlsym(handle ? handle : RTLD_DEFAULT, name);
    if (handle)
        dlclose(handle);
    return symbol;
}

void **endOfTable(void **table) {
    Dl_info library;
    ElfW(Sym) *symbol = nullptr;
    if (!dladdr1(table, &library, reinterpret_cast<void **>(&symbol), RTLD_DL_SYMENT) || !symbol)
        return endOfCode(table, isCode); // a static Qt exports nothing
    return table + symbol->st_size / sizeof(void *);
}

std::vector<void *> loadedLibraries() {
    QByteArrayList files;
    dl_iterate_phdr(
        [](dl_phdr_info *info, size_t, void *all) {
            static_cast<QByteArrayList *>(all)->append(info->dlpi_name);
            return 0;
        },
        &files);
    std::vector<void *> libraries;
    for (const QByteArray &file : files) {
        if (void *handle = dlopen(file.isEmpty() ? nullptr : file.constData(), RTLD_LAZY | RTLD_NOLOAD)) {
            libraries.push_back(handle);
            dlclose(handle); // the app still holds it
        }
    }
    return libraries;
}

} // namespace qtpw::os
