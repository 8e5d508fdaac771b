// Pictures as Go gets them (wire.Surface).
#pragma once

#include "core/picture/lens.h"

#include <QByteArray>

#include <string_view>

namespace qtpw {

// Appends CBOR to some bytes. Unlike Qt's writer it takes parts that are already encoded, and pixels without a copy.
class Encoder {
public:
    explicit Encoder(QByteArray &bytes) : bytes_(bytes) {}

    Encoder &key(std::string_view text);
    Encoder &number(qint64 number);
    Encoder &flag(bool flag) { return raw(flag ? "\xf5" : "\xf4"); }
    Encoder &array(size_t size) { return head(4, size); }
    Encoder &map(size_t size) { return head(5, size); }
    Encoder &raw(std::string_view encoded);
    Encoder &boxes(const std::vector<QRect> &boxes);
    Encoder &box(const QRect &box);
    // A window, with the pixels of these parts of its image.
    Encoder &surface(int id, const Surface &surface, const std::vector<QRect> &patches);

private:
    Encoder &head(int type, quint64 number);

    QByteArray &bytes_;
};

} // namespace qtpw
