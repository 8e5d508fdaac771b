#include "core/serve/nodes.h"

#include "core/model/family.h"
#include "core/model/naming.h"
#include "core/model/refs.h"
#include "core/model/roles.h"
#include "core/model/standstill.h"
#include "core/model/text.h"
#include "core/model/values.h"

#include <QCborStreamWriter>
#include <QIODevice>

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

// A QBuffer takes several times as long for each of the writer's small writes.
struct Nodes::Writer : QIODevice {
    Writer() { open(WriteOnly | Unbuffered); }
    bool isSequential() const override { return true; }
    qint64 readData(char *, qint64) override { return -1; }
    qint64 writeData(const char *data, qint64 size) override {
        bytes.append(data, size_t(size));
        return size;
    }

    template <class Value>
    void put(NodeKey key, const Value &value) {
        cbor.append(uint(key));
        cbor.append(value);
    }
    void putText(NodeKey key, const QString &text) {
        if (!text.isEmpty())
            put(key, text);
    }

    std::string bytes;
    QCborStreamWriter cbor{this};
};

Nodes::Nodes() = default;
Nodes::~Nodes() = default;

void Nodes::clear() {
    if (writer_)
        writer_->bytes.clear();
    ends_.clear();
}

std::string_view Nodes::encoded(int i) const {
    const size_t start = i ? ends_[size_t(i) - 1] : 0;
    return {writer_->bytes.data() + start, ends_[size_t(i)] - start};
}

void Nodes::appendTo(QByteArray &bytes) const {
    bytes.append('\x9f'); // an array of open length
    if (writer_)
        bytes.append(writer_->bytes.data(), int(writer_->bytes.size()));
    bytes.append('\xff');
}

void Nodes::add(const Element &e, quint32 fields, int depth) {
    const Role role = e->role(e);
    write(e, role, nameOf(e, role), fields, depth, 0);
}

void Nodes::write(const Element &e, Role role, const QString &name, quint32 fields, int depth, qint64 omitted) {
    if (!writer_)
        writer_ = std::make_unique<Writer>();
    Writer &out = *writer_;
    const States states = e->states(e) | (e->text(e, Text::Contents).isNull() ? 0 : isFieldState);
    const bool withheld = (states & Secret) && !(fields & Secrets);
    out.cbor.startMap();
    if (depth)
        out.put(DepthKey, depth);
    out.put(RefKeyNumber, refOf(e));
    if (role != Role::None)
        out.put(RoleKey, roleName(role));
    out.putText(NameKey, name);
    if (states)
        out.put(StatesKey, states);
    if ((fields & WithText) && !withheld)
        out.putText(TextKey, textOf(e));
    if (const QVariant value = (fields & WithValue) && !withheld ? e->value(e) : QVariant(); value.isValid()) {
        out.cbor.append(uint(ValueKey));
        toWire(value).toCbor(out.cbor);
    }
    if (fields & Identity) {
        out.putText(TypeKey, e->text(e, Text::Type));
        out.putText(IdKey, e->text(e, Text::Id));
    }
    if (fields & Box) {
        const QRectF box = e->bounds(e);
        out.cbor.append(uint(BoxKey));
        out.cbor.startArray(4);
        for (const qreal number : {box.x(), box.y(), box.width(), box.height()})
            out.cbor.append(qRound(number));
        out.cbor.endArray();
    }
    if (omitted)
        out.put(OmittedKey, omitted);
    if (fields & Texts) {
        out.cbor.append(uint(TextsKey));
        out.cbor.startMap();
        for (const auto &[key, which] : extraTexts) {
            const QString text = readable(which == Text::Label ? labelOf(e, role) : e->text(e, which));
            if (text.isEmpty() || (which == Text::Own && (states & Secret)))
                continue;
            out.cbor.append(QLatin1String(key));
            out.cbor.append(text);
        }
        out.cbor.endMap();
    }
    out.cbor.endMap();
    ends_.push_back(out.bytes.size());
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
