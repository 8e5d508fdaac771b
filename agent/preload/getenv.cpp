// Bundles often overwrite QT_PLUGIN_PATH, in their start script or in their own code, which would shut the agent out.
// This library is preloaded into scripts and interpreters, and shows whoever reads that variable the agent's folders
// too. It needs no Qt, and does nothing once the agent has taken QTPW_AGENT_PATH out of the environment.
#include <cstdio>
#include <cstring>
#include <unistd.h>

namespace {

char *lookUp(const char *name) {
    const size_t length = std::strlen(name);
    for (char **entry = environ; entry && *entry; ++entry) {
        if (std::strncmp(*entry, name, length) == 0 && (*entry)[length] == '=')
            return *entry + length + 1;
    }
    return nullptr;
}

} // namespace

extern "C" __attribute__((visibility("default"))) char *getenv(const char *name) noexcept {
    char *value = lookUp(name);
    char *ours = std::strcmp(name, "QT_PLUGIN_PATH") == 0 ? lookUp("QTPW_AGENT_PATH") : nullptr;
    if (!ours || (value && std::strstr(value, ours)))
        return value;
    if (!value)
        return ours;
    static char both[32 * 1024];
    return std::snprintf(both, sizeof both, "%s:%s", ours, value) < int(sizeof both) ? both : value;
}
