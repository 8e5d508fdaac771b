#include "core/model/neighbours.h"

#include "core/model/roles.h"

#include <QGuiApplication>
#include <QSet>

#include <algorithm>
#include <array>
#include <cmath>
#include <deque>
#include <map>
#include <unordered_map>

namespace qtpw {
namespace {

enum class Side { Before, Above, After };
enum Way { Rightward, Leftward };

// The controls and texts that share a window, a group or a row, by the bands of the screen that they cross.
class Neighbourhood {
public:
    explicit Neighbourhood(const Element &container) {
        gather(container);
        for (auto &[number, things] : bands_)
            for (const Way way : {Rightward, Leftward})
                std::stable_sort(things[way].begin(), things[way].end(), [way](const Thing *a, const Thing *b) {
                    return distance({}, a->box, way) < distance({}, b->box, way);
                });
    }

    QString labelOf(const Element &field) const {
        const QRectF box = field->bounds(field);
        for (const Side side : {Side::Before, Side::Above, Side::After}) {
            const Thing *near = nearest(box, side);
            if (!near || near->label.isEmpty() || tied_.contains(near->label))
                continue;
            // A text that leads into another field is that field's.
            const Thing *next = side == Side::Before ? nullptr : nearest(near->box, Side::After);
            if (!next || !next->isField)
                return near->label;
        }
        return {};
    }

private:
    struct Thing {
        QRectF box;
        QString label;
        bool isField;
    };
    static constexpr int bandHeight = 32, tallest = 2048;
    static constexpr qreal slack = 4, widestGapAbove = 24;

    static int band(qreal y) { return int(std::floor(y / bandHeight)); }

    void gather(const Element &parent) {
        Walk walk;
        parent->children(parent, walk, [&](const Element &e) {
            const Role role = e->role(e);
            if (role != Role::Text)
                tied_.insert(e->text(e, Text::Label));
            if (role == Role::None) {
                gather(e);
                return true;
            }
            Thing thing{e->bounds(e), role == Role::Text ? e->text(e, Text::Own) : QString(), takesLabel(role)};
            if (role == Role::Image || (role == Role::Text && thing.label.isEmpty()))
                return true;
            const Thing &kept = things_.emplace_back(std::move(thing));
            for (int b = band(kept.box.top()); b <= band(qMin(kept.box.bottom(), kept.box.top() + tallest)); ++b)
                for (auto &things : bands_[b])
                    things.push_back(&kept);
            return true;
        });
    }

    static Way wayTo(Side side) {
        return (side == Side::Before) == QGuiApplication::isLeftToRight() ? Leftward : Rightward;
    }

    static qreal distance(const QRectF &box, const QRectF &other, Way way) {
        return (way == Leftward ? box.left() - other.right() : other.left() - box.right()) + slack;
    }

    // The space between a box and another on this side of it; negative when the other is not there.
    static qreal gap(const QRectF &box, const QRectF &other, Side side, Way way) {
        if (side == Side::Above) {
            const qreal space = box.top() - other.bottom() + slack;
            return other.left() < box.right() && other.right() > box.left() && space <= widestGapAbove + slack ? space
                                                                                                               : -1;
        }
        const qreal shared = qMin(box.bottom(), other.bottom()) - qMax(box.top(), other.top());
        return shared > qMin(box.height(), other.height()) / 2 ? distance(box, other, way) : -1;
    }

    const Thing *nearest(const QRectF &box, Side side) const {
        const Way way = wayTo(side);
        const bool beside = side != Side::Above;
        const int first = band(beside ? box.top() : box.top() - widestGapAbove);
        const Thing *best = nullptr;
        qreal least = 0;
        for (int b = first; b <= band(qMin(box.bottom(), box.top() + tallest)); ++b) {
            const auto found = bands_.find(b);
            if (found == bands_.end())
                continue;
            const auto &things = found->second[way];
            const auto isBehind = [&](const Thing *thing) { return beside && distance(box, thing->box, way) < 0; };
            for (auto at = std::partition_point(things.begin(), things.end(), isBehind); at != things.end(); ++at) {
                const qreal space = gap(box, (*at)->box, side, way);
                if (space < 0 || (*at)->box == box)
                    continue;
                if (!best || space < least) {
                    best = *at;
                    least = space;
                }
                if (beside)
                    break;
            }
        }
        return best;
    }

    std::deque<Thing> things_;
    // Each band has its things twice, in the order in which one meets them going either way.
    std::unordered_map<int, std::array<std::vector<const Thing *>, 2>> bands_;
    QSet<QString> tied_;
};

std::map<std::tuple<const QObject *, quintptr, QModelIndex>, Neighbourhood> neighbourhoods;

} // namespace

QString labelNear(const Element &field) {
    Element container = field->parent(field);
    while (container && container->role(container) == Role::None && container->parent(container))
        container = container->parent(container);
    if (!container || (field->states(field) & Hidden))
        return {};
    return neighbourhoods.try_emplace({container.object, container.part, container.index}, container)
        .first->second.labelOf(field);
}

void forgetNeighbours() {
    neighbourhoods.clear();
}

} // namespace qtpw
