#include "quick/scene/culled.h"

#include <QQuickItem>

#include <dlfcn.h>

namespace qtpw::quick {
namespace {

// Gives access to an object's private data, which QObject keeps protected.
struct PrivateData : QObject {
    static unsigned char *of(const QObject *object) {
        return reinterpret_cast<unsigned char *>((object->*&PrivateData::d_ptr).data());
    }
};

struct Bit {
    int offset = 0;
    unsigned char mask = 0;
};

// Qt exports the flag's setter but no getter, and the flag moves between versions. So this sets it on an item of its
// own, and sees which bit changes.
Bit findCulledBit() {
    const auto setCulled =
        reinterpret_cast<void (*)(void *, bool)>(dlsym(RTLD_DEFAULT, "_ZN17QQuickItemPrivate9setCulledEb"));
    if (!setCulled)
        return {};
    QQuickItem item;
    unsigned char *data = PrivateData::of(&item);
    setCulled(data, true); // the first call also allocates, and marks the item dirty
    for (int offset = 0; offset < 512; ++offset) {
        setCulled(data, false);
        const unsigned char before = data[offset];
        setCulled(data, true);
        if (data[offset] != before)
            return {offset, static_cast<unsigned char>(data[offset] ^ before)};
    }
    return {};
}

} // namespace

bool isCulled(const QQuickItem *item) {
    static const Bit culled = findCulledBit();
    return PrivateData::of(item)[culled.offset] & culled.mask;
}

} // namespace qtpw::quick
