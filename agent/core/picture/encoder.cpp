#include "core/picture/encoder.h"

#include <QtEndian>

namespace qtpw {

Encoder &Encoder::head(int type, quint64 number) {
    if (number < 24) {
        bytes_.append(char(type << 5 | number));
        return *this;
    }
    number = qToBigEndian(number);
    bytes_.append(char(type << 5 | 27));
    return raw({reinterpret_cast<const char *>(&number), sizeof number});
}

Encoder &Encoder::raw(std::string_view encoded) {
    bytes_.append(encoded.data(), int(encoded.size()));
    return *this;
}

Encoder &Encoder::key(std::string_view text) {
    return head(3, text.size()).raw(text);
}

Encoder &Encoder::number(qint64 number) {
    return number < 0 ? head(1, quint64(-1 - number)) : head(0, quint64(number));
}

Encoder &Encoder::box(const QRect &box) {
    return array(4).number(box.x()).number(box.y()).number(box.width()).number(box.height());
}

Encoder &Encoder::boxes(const std::vector<QRect> &boxes) {
    array(boxes.size());
    for (const QRect &each : boxes)
        box(each);
    return *this;
}

Encoder &Encoder::surface(int id, const Surface &surface, const std::vector<QRect> &patches) {
    map(6).key("id").number(id).key("box").box(surface.box).key("gaps").boxes(surface.gaps);
    key("size").array(2).number(surface.size.width()).number(surface.size.height());
    key("opaque").flag(surface.image.format() == QImage::Format_RGB32);
    key("patches").array(patches.size());
    for (const QRect &patch : patches) {
        const size_t rowSize = 4 * size_t(patch.width()), size = rowSize * size_t(patch.height());
        array(2).box(patch).head(2, size);
        bytes_.reserve(int(size_t(bytes_.size()) + size + 256)); // with room for the end of the reply
        for (int y = patch.top(); y <= patch.bottom(); ++y)
            raw({reinterpret_cast<const char *>(surface.image.constScanLine(y)) + 4 * patch.x(), rowSize});
    }
    return *this;
}

} // namespace qtpw
