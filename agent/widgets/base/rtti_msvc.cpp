#include "widgets/base/rtti.h"

#include <cstdint>

namespace qtpw::widgets {
namespace {

// What stands before a vtable, and what it leads to. A place is an address on x86, and else counts from the module's
// start.
struct Locator {
    uint32_t countsFromModule, offset, constructorOffset, type, hierarchy, self;
};
struct Hierarchy {
    uint32_t signature, attributes, count, bases; // the class itself is the first of these
};

} // namespace

QByteArray classNameOf(const std::type_info &type) {
    return QByteArray(type.name()).replace("class ", "").replace("struct ", "").replace("`anonymous namespace'::", "");
}

bool isClass(const void *object, const std::type_info &, const QByteArray &name) {
    const Locator *locator = (*static_cast<const Locator *const *const *>(object))[-1];
    const uintptr_t module = locator->countsFromModule ? uintptr_t(locator) - locator->self : 0;
    const auto *hierarchy = reinterpret_cast<const Hierarchy *>(module + locator->hierarchy);
    for (uint32_t i = 0; i < hierarchy->count; ++i) {
        const uint32_t base = reinterpret_cast<const uint32_t *>(module + hierarchy->bases)[i];
        const uint32_t type = *reinterpret_cast<const uint32_t *>(module + base);
        if (classNameOf(*reinterpret_cast<const std::type_info *>(module + type)) == name)
            return true;
    }
    return false;
}

} // namespace qtpw::widgets
