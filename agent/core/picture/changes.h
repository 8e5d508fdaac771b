// What differs between two pictures, and between two trees.
#pragma once

#include "core/serve/nodes.h"

#include <QImage>

#include <vector>

namespace qtpw {

// Makes `copy` equal to the top left `size` of an image, and returns the parts of it that had to change.
// The two are known to be equal outside `damage`, if they have the same size.
std::vector<QRect> copyChanges(const QImage &image, QSize size, QRect damage, QImage &copy);

// At index `at`, `drop` nodes give way to the `add` nodes that the later list has there.
struct Splice {
    int at, drop, add;
};
std::vector<Splice> changesBetween(const Nodes &earlier, const Nodes &later);

} // namespace qtpw
