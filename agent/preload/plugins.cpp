// Bundles often choose where Qt looks for plugins, in their start script or in their own code, which would shut the
// agent out. This library is preloaded, and adds the agent to their choice. It links no Qt, and does nothing once the
// agent has taken QTPW_AGENT_PATH out of the environment.
#include <cstdio>
#include <cstring>
#include <dlfcn.h>
#include <unistd.h>

#define EXPORTED extern "C" __attribute__((visibility("default")))

namespace {

char *lookUp(const char *name) {
    const size_t length = std::strlen(name);
    for (char **entry = environ; entry && *entry; ++entry) {
        if (std::strncmp(*entry, name, length) == 0 && (*entry)[length] == '=')
            return *entry + length + 1;
    }
    return nullptr;
}

char *agentPath() {
    return lookUp("QTPW_AGENT_PATH");
}

char *withEntry(char *list, const char *entry, char separator) {
    if (list && std::strstr(list, entry))
        return list;
    if (!list)
        return const_cast<char *>(entry);
    static char both[32 * 1024];
    return std::snprintf(both, sizeof both, "%s%c%s", entry, separator, list) < int(sizeof both) ? both : list;
}

// Room for a QString of either Qt. The destructor has it returned through memory, as a QString is.
struct String {
    ~String() {}
    void *data[3];
};

// Python loads Qt without making its symbols global.
template <class Function>
Function *inQtCore(const char *library, const char *name) {
    void *handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD);
    return reinterpret_cast<Function *>(dlsym(handle ? handle : RTLD_NEXT, name));
}

// Calls QCoreApplication::addLibraryPath with each of the agent's folders.
template <class Decode>
void addAgentPaths(const char *library, Decode decode) {
    const auto add = inQtCore<void(const String &)>(library, "_ZN16QCoreApplication14addLibraryPathERK7QString");
    for (const char *folder = agentPath(); folder && *folder;) {
        const size_t length = std::strcspn(folder, ":");
        add(decode(folder, length));
        folder += length + (folder[length] == ':');
    }
}

} // namespace

EXPORTED char *getenv(const char *name) noexcept {
    char *value = lookUp(name);
    if (std::strcmp(name, "QT_PLUGIN_PATH") == 0 && agentPath())
        return withEntry(value, agentPath(), ':');
    if (std::strcmp(name, "QT_QPA_GENERIC_PLUGINS") == 0 && agentPath())
        return withEntry(value, "qtpw", ',');
    return value;
}

// QCoreApplication::setLibraryPaths of Qt 5, and QString::fromUtf8.
EXPORTED void _ZN16QCoreApplication15setLibraryPathsERK11QStringList(const void *paths) {
    constexpr const char *library = "libQt5Core.so.5";
    inQtCore<void(const void *)>(library, __func__)(paths);
    addAgentPaths(library, inQtCore<String(const char *, int)>(library, "_ZN7QString15fromUtf8_helperEPKci"));
}

// The same of Qt 6, where a QByteArrayView is passed as its size and its data.
EXPORTED void _ZN16QCoreApplication15setLibraryPathsERK5QListI7QStringE(const void *paths) {
    constexpr const char *library = "libQt6Core.so.6";
    inQtCore<void(const void *)>(library, __func__)(paths);
    const auto decode = inQtCore<String(size_t, const char *)>(library, "_ZN7QString8fromUtf8E14QByteArrayView");
    addAgentPaths(library, [=](const char *text, size_t size) { return decode(size, text); });
}
