#include "core/os/image_windows.h"
#include "core/os/libraries.h"
#include "core/os/msvcname.h"

#include <QFileInfo>

#include <psapi.h>

namespace qtpw::os {
namespace {

template <class Visit>
void eachExport(Image image, Visit visit) {
    const auto *table = image.directory<IMAGE_EXPORT_DIRECTORY>(IMAGE_DIRECTORY_ENTRY_EXPORT);
    for (DWORD i = 0; table && i < table->NumberOfNames; ++i) {
        const WORD ordinal = image.at<WORD>(table->AddressOfNameOrdinals)[i];
        visit(image.at<char>(image.at<DWORD>(table->AddressOfNames)[i]),
              image.at<void>(image.at<DWORD>(table->AddressOfFunctions)[ordinal]));
    }
}

QString fileOf(HMODULE module) {
    std::vector<wchar_t> path(32 << 10);
    return QString::fromWCharArray(path.data(), int(GetModuleFileNameW(module, path.data(), DWORD(path.size()))));
}

bool isCode(const void *address) {
    constexpr DWORD executable = PAGE_EXECUTE | PAGE_EXECUTE_READ | PAGE_EXECUTE_READWRITE | PAGE_EXECUTE_WRITECOPY;
    MEMORY_BASIC_INFORMATION memory{};
    return VirtualQuery(address, &memory, sizeof memory) && (memory.Protect & executable);
}

} // namespace

void *symbolInQt(const char *library, const char *name) {
    // The library is named as QtCore is, which in a debug build ends in d.
    static const QString core = QFileInfo(fileOf(Image::around(qVersion()).module)).fileName();
    const QString file = QString(core).replace(QLatin1String("Core"), QLatin1String(library), Qt::CaseInsensitive);
    const Image image{GetModuleHandleW(file.toStdWString().c_str())};
    if (!image.module)
        return nullptr;
    if (void *symbol = symbolIn(image.module, name))
        return symbol;
    const MsvcName wanted(name);
    std::vector<void *> found;
    eachExport(image, [&](const char *exported, void *address) {
        if (wanted.matches(exported))
            found.push_back(address);
    });
    return found.size() == 1 ? found[0] : nullptr;
}

void **endOfTable(void **table) {
    return endOfCode(table, isCode); // an export has no size
}

std::vector<void *> loadedLibraries() {
    std::vector<HMODULE> modules(4096);
    DWORD size = 0;
    K32EnumProcessModules(GetCurrentProcess(), modules.data(), DWORD(modules.size() * sizeof(HMODULE)), &size);
    modules.resize(qMin(modules.size(), size / sizeof(HMODULE)));
    return {modules.begin(), modules.end()};
}

void *symbolIn(void *library, const char *name) {
    return reinterpret_cast<void *>(GetProcAddress(static_cast<HMODULE>(library), name));
}

QByteArrayList exportedCallers(int frames) {
    QByteArrayList names;
#ifdef _WIN64 // only there does a table tell where each function starts
    std::vector<void *> addresses(frames);
    addresses.resize(CaptureStackBackTrace(0, frames, addresses.data(), nullptr));
    for (void *address : addresses) {
        DWORD64 base = 0;
        const auto *function = RtlLookupFunctionEntry(DWORD64(address), &base, nullptr);
        const Image image = Image::around(address);
        eachExport(image, [&](const char *name, void *start) {
            if (function && start == image.at<void>(function->BeginAddress))
                names.append(name);
        });
    }
#else
    Q_UNUSED(frames)
#endif
    return names;
}

QString modulePath(const char *name) {
    const QString core = fileOf(Image::around(reinterpret_cast<void *>(&modulePath)).module);
    return QFileInfo(core).path() + QLatin1String("/../qtpw-") + QLatin1String(name);
}

void stayLoaded() {
    HMODULE module = nullptr;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                       reinterpret_cast<LPCWSTR>(&stayLoaded), &module);
}

} // namespace qtpw::os
