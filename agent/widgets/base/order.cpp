#include "widgets/base/order.h"

#include <algorithm>
#include <utility>

namespace qtpw::widgets {
namespace {

// Sorts siblings along an axis, and calls `piece` with each run that a straight line parts from the next.
template <Qt::Orientation axis, class Piece>
void cutApart(Sibling *begin, Sibling *end, Piece piece) {
    const auto from = [](const Sibling &s) { return axis == Qt::Vertical ? s.place.top() : s.place.left(); };
    const auto to = [](const Sibling &s) { return axis == Qt::Vertical ? s.place.bottom() : s.place.right(); };
    const auto before = [from](const Sibling &a, const Sibling &b) { return from(a) < from(b); };
    if (!std::is_sorted(begin, end, before))
        std::stable_sort(begin, end, before);
    constexpr int overlap = 2; // styles let neighbours overlap a little
    for (Sibling *first = begin, *next; first != end; first = next) {
        int edge = to(*first);
        for (next = first + 1; next != end && from(*next) + overlap <= edge; ++next)
            edge = std::max(edge, to(*next));
        piece(first, next);
    }
}

void sortIntoRows(Sibling *begin, Sibling *end);

// Columns of several widgets each, as a form has beside a sidebar, may well have rows in common.
void sortIntoColumns(Sibling *begin, Sibling *end) {
    Sibling *run = begin;
    cutApart<Qt::Horizontal>(begin, end, [&](Sibling *first, Sibling *next) {
        if (next - first == 1)
            sortIntoRows(std::exchange(run, next), first);
    });
    if (run != begin)
        return sortIntoRows(run, end);
    cutApart<Qt::Horizontal>(begin, end, [&](Sibling *first, Sibling *next) {
        if (first != begin || next != end)
            sortIntoRows(first, next);
    });
}

void sortIntoRows(Sibling *begin, Sibling *end) {
    cutApart<Qt::Vertical>(begin, end, [](Sibling *first, Sibling *next) {
        if (next - first > 1)
            sortIntoColumns(first, next);
    });
}

} // namespace

void sortForReading(Sibling *begin, Sibling *end, bool rightToLeft) {
    for (Sibling *s = begin; rightToLeft && s != end; ++s)
        s->place.moveRight(-s->place.left());
    sortIntoRows(begin, end);
}

} // namespace qtpw::widgets
