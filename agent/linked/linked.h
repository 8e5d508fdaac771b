// What an agent that is linked into the app has in place of loading and looking up.
#pragma once

#include <map>
#include <string>

namespace qtpw {
class Family;
}

namespace qtpw::linked {

// The modules that the app has linked, by name.
std::map<std::string, Family *(*)()> &modules();
// A private entry point of Qt that the linker has found; else null.
void *symbol(const char *name);

} // namespace qtpw::linked
