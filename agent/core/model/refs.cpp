#include "core/model/refs.h"

#include "core/model/adapter.h"

#include <QHash>

#include <unordered_map>

namespace qtpw {
namespace {

// A persistent index keeps its identity while rows move, which a plain one does not.
struct RefKey {
    const void *adapter, *object;
    quintptr part;
    QPersistentModelIndex index;

    bool operator==(const RefKey &other) const {
        return object == other.object && part == other.part && adapter == other.adapter && index == other.index;
    }
    size_t operator()(const RefKey &key) const { return size_t(key.object) / 8 + key.part * 31 + qHash(key.index); }
};

// A Handle that does not pass to the element that takes this one's position.
class Held {
public:
    explicit Held(const Element &e) : handle_(e), text_(markOf(e)) {}

    Element get() const {
        const Element e = handle_.get();
        return e && markOf(e) == text_ ? e : Element{};
    }

private:
    static QString markOf(const Element &e) { return e->goesByPosition(e) ? e->text(e, Text::Own) : QString(); }

    Handle handle_;
    QString text_;
};

struct RefTable {
    std::unordered_map<RefKey, int, RefKey> refs;
    std::unordered_map<int, Held> handles;
    size_t sweepAt = 4096;
    int last = 0;

    void sweep() {
        for (auto i = handles.begin(); i != handles.end();)
            i = i->second.get() ? std::next(i) : handles.erase(i);
        for (auto i = refs.begin(); i != refs.end();)
            i = handles.count(i->second) ? std::next(i) : refs.erase(i);
        sweepAt = qMax<size_t>(4096, 2 * handles.size());
    }
};

// Never destroyed: at exit the models behind its indices are gone.
RefTable &refTable = *new RefTable;

} // namespace

int refOf(const Element &e) {
    if (refTable.handles.size() >= refTable.sweepAt)
        refTable.sweep();
    int &ref = refTable.refs[RefKey{e.adapter, e.object, e.part, e.index}];
    if (!ref || elementOf(ref) != e) { // a new object can stand at a dead one's address
        ref = ++refTable.last;
        refTable.handles.emplace(ref, Held(e));
    }
    return ref;
}

Element elementOf(int ref) {
    const auto handle = refTable.handles.find(ref);
    return handle == refTable.handles.end() ? Element{} : handle->second.get();
}

} // namespace qtpw
