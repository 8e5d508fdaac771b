// Elements as Go gets them (wire.Node).
#pragma once

#include "core/model/adapter.h"
#include "core/serve/encoder.h"

#include <string_view>
#include <vector>

namespace qtpw {

// A list of nodes, encoded as it grows.
class QTPW_API Nodes {
public:
    // The bits are part of the protocol (wire.Fields).
    enum Field : quint32 {
        WithText = 1 << 0,
        WithValue = 1 << 1,
        Identity = 1 << 2,
        Box = 1 << 3,
        Texts = 1 << 4,
        Layout = 1 << 5,
        WithHidden = 1 << 6,
        Secrets = 1 << 7,
    };

    void add(const Element &e, quint32 fields, int depth = 0);
    // Adds an element and what is below it, or all windows for a null one, with the rows that are on screen.
    // Returns false if it stopped at `most` nodes.
    bool addTree(const Element &root, quint32 fields, int deepest, int most);
    void clear();

    int size() const { return int(ends_.size()); }
    // One node, as CBOR.
    std::string_view encoded(int i) const;
    // Writes the list as an array.
    void encode(Encoder &out) const { out.openArray().raw(bytes_).close(); }

private:
    void write(const Element &e, Role role, const QString &name, quint32 fields, int depth, qint64 omitted);

    QByteArray bytes_;
    std::vector<size_t> ends_;
};

} // namespace qtpw
