#include "core/model/neighbours.h"

#include "core/model/roles.h"

#include <QGuiApplication>
#include <QSet>

#include <cmath>
#include <map>
#include <unordered_map>

namespace qtpw {
namespace {

enum class Side { Before, Above, After };

// The controls and texts that share a window, a group or a row, by the bands of the screen that they cross.
class Neighbourhood {
public:
    explicit Neighbourhood(const Element &container) { gather(container); }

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
            const Thing thing{e->bounds(e), role == Role::Text ? e->text(e, Text::Own) : QString(), takesLabel(role)};
            if (role == Role::Image || (role == Role::Text && thing.label.isEmpty()))
                return true;
            for (int b = band(thing.box.top()); b <= band(qMin(thing.box.bottom(), thing.box.top() + tallest)); ++b)
                bands_[b].push_back(thing);
            return true;
        });
    }

    // The space between a box and another on this side of it; negative when the other is not there.
    static qreal gap(const QRectF &box, const QRectF &other, Side side) {
        if (side == Side::Above) {
            const qreal space = box.top() - other.bottom() + slack;
            return other.left() < box.right() && other.right() > box.left() && space <= widestGapAbove + slack ? space
                                                                                                               : -1;
        }
        const qreal shared = qMin(box.bottom(), other.bottom()) - qMax(box.top(), other.top());
        if (shared <= qMin(box.height(), other.height()) / 2)
            return -1;
        const bool leftward = (side == Side::Before) == QGuiApplication::isLeftToRight();
        return (leftward ? box.left() - other.right() : other.left() - box.right()) + slack;
    }

    const Thing *nearest(const QRectF &box, Side side) const {
        const Thing *best = nullptr;
        qreal least = 0;
        for (int b = band(box.top() - widestGapAbove); b <= band(qMin(box.bottom(), box.top() + tallest)); ++b) {
            const auto things = bands_.find(b);
            if (things == bands_.end())
                continue;
            for (const Thing &thing : things->second) {
                const qreal space = gap(box, thing.box, side);
                if (space >= 0 && thing.box != box && (!best || space < least)) {
                    best = &thing;
                    least = space;
                }
            }
        }
        return best;
    }

    std::unordered_map<int, std::vector<Thing>> bands_;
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
