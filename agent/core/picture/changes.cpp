#include "core/picture/changes.h"

#include <cstring>

namespace qtpw {

std::vector<QRect> copyChanges(const QImage &image, QSize size, QRect damage, QImage &copy) {
    if (copy.size() != size || copy.format() != image.format()) {
        copy = image.copy(QRect({}, size));
        return {copy.rect()};
    }
    constexpr int joinedGap = 8; // rows
    constexpr int block = 16;    // pixels that are compared at once
    std::vector<QRect> patches;
    uchar *const pixels = copy.bits();
    damage &= copy.rect();
    for (int y = damage.top(); y <= damage.bottom(); ++y) {
        const uchar *from = image.constScanLine(y);
        uchar *to = pixels + qsizetype(y) * copy.bytesPerLine();
        const auto same = [&](int x, int count) {
            return std::memcmp(from + 4 * x, to + 4 * x, 4 * size_t(count)) == 0;
        };
        if (same(damage.x(), damage.width()))
            continue;
        int left = damage.x(), right = left + damage.width();
        while (left + block < right && same(left, block))
            left += block;
        while (right - block > left && same(right - block, block))
            right -= block;
        std::memcpy(to + 4 * left, from + 4 * left, 4 * size_t(right - left));
        const QRect row(left, y, right - left, 1);
        if (!patches.empty() && y - patches.back().bottom() <= joinedGap)
            patches.back() |= row;
        else
            patches.push_back(row);
    }
    return patches;
}

std::vector<Splice> changesBetween(const Nodes &earlier, const Nodes &later) {
    int first = 0, earlierEnd = earlier.size(), laterEnd = later.size();
    while (first < qMin(earlierEnd, laterEnd) && earlier.encoded(first) == later.encoded(first))
        ++first;
    while (first < qMin(earlierEnd, laterEnd) && earlier.encoded(earlierEnd - 1) == later.encoded(laterEnd - 1))
        --earlierEnd, --laterEnd;
    if (earlierEnd != laterEnd)
        return {{first, earlierEnd - first, laterEnd - first}};
    std::vector<Splice> splices;
    for (int i = first; i < laterEnd; ++i) {
        if (earlier.encoded(i) == later.encoded(i))
            continue;
        if (splices.empty() || splices.back().at + splices.back().add != i)
            splices.push_back({i, 0, 0});
        ++splices.back().drop, ++splices.back().add;
    }
    return splices;
}

} // namespace qtpw
