#include "core/serve/encoder.h"

#include <QtEndian>

namespace qtpw {

Encoder &Encoder::head(int type, quint64 number) {
    const size_t size = number < 24 ? 0 : number <= 0xffff ? 2 : 8;
    char head[9];
    qToBigEndian(number, head + 1);
    head[8 - size] = char(type << 5 | (size == 0 ? int(number) : size == 2 ? 25 : 27));
    return raw(std::string_view(head + 8 - size, size + 1));
}

Encoder &Encoder::raw(std::string_view encoded) {
    bytes_.append(encoded.data(), int(encoded.size()));
    return *this;
}

Encoder &Encoder::text(const QString &text) {
    const QByteArray utf8 = text.toUtf8();
    return head(3, size_t(utf8.size())).raw(utf8);
}

Encoder &Encoder::byteString(size_t size) {
    bytes_.reserve(int(size_t(bytes_.size()) + size + 256)); // with room for the end of the reply
    return head(2, size);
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

} // namespace qtpw
