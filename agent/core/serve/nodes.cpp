#include "core/serve/nodes.h"

#include "core/model/family.h"
#include "core/model/naming.h"
#include "core/model/refs.h"
#include "core/model/roles.h"
#include "core/model/standstill.h"
#include "core/model/text.h"
#include "core/model/values.h"

namespace qtpw {
namespace {

// clang-format off
enum NodeKey : uint { DepthKey = 1, RefKeyNumber, RoleKey, NameKey, StatesKey, TextKey, ValueKey, TypeKey, IdKey, BoxKey, OmittedKey, TextsKey };
constexpr std::pair<const char *, Text> extraTexts[] = {
    {"own", Text::Own}, {"title", Text::Title}, {"accessibleName", Text::AccessibleName}, {"label", Text::Label},
    {"placeholder", Text::Placeholder}, {"toolTip", Text::ToolTip}, {"header", Text::Header},
    {"statusTip", Text::StatusTip}, {"whatsThis", Text::WhatsThis}, {"styleSheet", Text::StyleSheet},
};
// clang-format on
constexpr States isFieldState = 1 << 16;

} // namespace

void Nodes::clear() {
    bytes_.reserve(256); // or Qt 5 would free the memory
    bytes_.resize(0);
    ends_.clear();
}

std::string_view Nodes::encoded(int i) const {
    const size_t start = i ? ends_[size_t(i) - 1] : 0;
    return {bytes_.constData() + start, ends_[size_t(i)] - start};
}

void Nodes::add(const Element &e, quint32 fields, int depth) {
    const Role role = e->role(e);
    write(e, role, nameOf(e, role), fields, depth, 0);
}

void Nodes::write(const Element &e, Role role, const QString &name, quint32 fields, int depth, qint64 omitted) {
    Encoder out(bytes_);
    const auto putText = [&](NodeKey key, const QString &text) {
        if (!text.isEmpty())
            out.number(key).text(text);
    };
    const States states = e->states(e) | (e->text(e, Text::Contents).isNull() ? 0 : isFieldState);
    const bool withheld = (states & Secret) && !(fields & Secrets);
    out.openMap().number(RefKeyNumber).number(refOf(e));
    if (depth)
        out.number(DepthKey).number(depth);
    if (role != Role::None)
        out.number(RoleKey).key(roleName(role).data());
    putText(NameKey, name);
    if (states)
        out.number(StatesKey).number(states);
    if ((fields & WithText) && !withheld)
        putText(TextKey, textOf(e));
    if (const QVariant value = (fields & WithValue) && !withheld ? e->value(e) : QVariant(); value.isValid())
        out.number(ValueKey).raw(toWire(value).toCbor());
    if (fields & Identity) {
        putText(TypeKey, e->text(e, Text::Type));
        putText(IdKey, e->text(e, Text::Id));
    }
    if (fields & Box) {
        const QRectF box = e->bounds(e);
        out.number(BoxKey).box({qRound(box.x()), qRound(box.y()), qRound(box.width()), qRound(box.height())});
    }
    if (omitted)
        out.number(OmittedKey).number(omitted);
    if (fields & Texts) {
        out.number(TextsKey).openMap();
        for (const auto &[key, which] : extraTexts) {
            const QString text = readable(which == Text::Label ? labelOf(e, role) : e->text(e, which));
            if (!text.isEmpty() && !(which == Text::Own && (states & Secret)))
                out.key(key).text(text);
        }
        out.close();
    }
    out.close();
    ends_.push_back(size_t(bytes_.size()));
}

bool Nodes::addTree(const Element &root, quint32 fields, int deepest, int most) {
    const Standstill standstill;
    std::vector<Element> stack;
    const auto visit = [&](const auto &self, const Element e, int depth) -> bool {
        // The children come first, since a view's node says how many rows were left out.
        Walk walk{Rows::OnScreen, bool(fields & WithHidden)};
        const size_t first = stack.size();
        eachChild(e, walk, [&](const Element &child) {
            stack.push_back(child);
            return true;
        });
        if (e) {
            const Role role = e->role(e);
            const QString name = nameOf(e, role);
            const bool isLayout =
                name.isEmpty() && (role == Role::Text || (role == Role::None && !e->value(e).isValid()));
            if (!isLayout || (fields & Layout) || e == root) {
                if (size() >= most)
                    return false;
                write(e, role, name, fields, depth++, walk.omitted);
            }
        }
        for (size_t i = first; i < stack.size() && depth <= deepest; ++i)
            if (!self(self, stack[i], depth))
                return false;
        stack.resize(first);
        return true;
    };
    return visit(visit, root, 0);
}

} // namespace qtpw
