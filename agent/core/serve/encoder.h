// CBOR, as replies are written.
#pragma once

#include <QByteArray>
#include <QRect>
#include <QString>

#include <string_view>
#include <vector>

namespace qtpw {

// Appends CBOR to some bytes. Unlike Qt's writer it takes parts that are already encoded, and pixels without a copy.
class Encoder {
public:
    explicit Encoder(QByteArray &bytes) : bytes_(bytes) {}

    Encoder &key(std::string_view utf8) { return head(3, utf8.size()).raw(utf8); }
    Encoder &text(const QString &text);
    Encoder &number(qint64 number) { return number < 0 ? head(1, quint64(-1 - number)) : head(0, quint64(number)); }
    Encoder &flag(bool flag) { return raw(flag ? "\xf5" : "\xf4"); }
    Encoder &array(size_t size) { return head(4, size); }
    Encoder &map(size_t size) { return head(5, size); }
    // These three are for a length that is not known yet.
    Encoder &openArray() { return raw("\x9f"); }
    Encoder &openMap() { return raw("\xbf"); }
    Encoder &close() { return raw("\xff"); }
    // Begins a byte string, which `raw` then fills.
    Encoder &byteString(size_t size);
    Encoder &raw(std::string_view encoded);
    Encoder &raw(const QByteArray &encoded) { return raw(std::string_view(encoded.constData(), encoded.size())); }
    Encoder &raw(const char *encoded) { return raw(std::string_view(encoded)); }
    Encoder &box(const QRect &box);
    Encoder &boxes(const std::vector<QRect> &boxes);

private:
    Encoder &head(int type, quint64 number);

    QByteArray &bytes_;
};

} // namespace qtpw
