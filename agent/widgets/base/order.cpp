#include "widgets/base/order.h"

#include <algorithm>

namespace qtpw::widgets {
namespace {

// Cuts wherever a straight line passes between the siblings, then cuts each piece the other way.
void cutApart(Sibling *begin, Sibling *end, bool intoRows, bool lastTry) {
    const auto from = [intoRows](const Sibling &s) { return intoRows ? s.place.top() : s.place.left(); };
    const auto to = [intoRows](const Sibling &s) { return intoRows ? s.place.bottom() : s.place.right(); };
    const auto before = [from](const Sibling &a, const Sibling &b) { return from(a) < from(b); };
    if (!std::is_sorted(begin, end, before))
        std::stable_sort(begin, end, before);
    for (Sibling *piece = begin, *next; piece != end; piece = next) {
        int edge = to(*piece);
        // Styles let neighbours overlap a little.
        constexpr int overlap = 2;
        for (next = piece + 1; next != end && from(*next) + overlap <= edge; ++next)
            edge = std::max(edge, to(*next));
        const bool whole = piece == begin && next == end;
        if (next - piece > 1 && !(whole && lastTry))
            cutApart(piece, next, !intoRows, true);
    }
}

} // namespace

void sortForReading(Sibling *begin, Sibling *end, bool rightToLeft) {
    for (Sibling *s = begin; rightToLeft && s != end; ++s)
        s->place.moveRight(-s->place.left());
    cutApart(begin, end, true, false);
}

} // namespace qtpw::widgets
