// Operations that describe elements.
#include "core/app/activity.h"
#include "core/find/find.h"
#include "core/model/family.h"
#include "core/model/naming.h"
#include "core/model/refs.h"
#include "core/model/roles.h"
#include "core/model/text.h"
#include "core/serve/client.h"

#include <QCborArray>

namespace qtpw {
namespace {

quint32 fieldsOf(const Task &task) {
    return quint32(task.field("fields").toInteger());
}

void setCount(Task &task, size_t count) {
    task.reply.insert(QLatin1String("count"), qint64(count));
}

// The element's node is the whole answer.
const Operation readOp("read", [](const Element &, Task &) { return Outcome::done(); });

// Args: how many of the matches to describe.
const Operation readAllOp("readAll", [](Task &task) {
    std::vector<Element> elements;
    if (const Outcome outcome = findAll(task.selector, task, elements); !outcome.ok())
        return outcome;
    setCount(task, elements.size());
    for (size_t i = 0, most = task.argument(0).toULongLong(); i < elements.size() && i < most; ++i)
        task.nodes.add(elements[i], fieldsOf(task));
    return Outcome::done();
});

// Args: the greatest depth, and the most nodes. Answers whether the tree is whole.
Outcome describeTree(const Element &root, Task &task) {
    task.nodes.clear();
    task.answer(task.nodes.addTree(root, fieldsOf(task), task.argument(0).toInt(), task.argument(1).toInt()));
    return Outcome::done();
}

const Operation appTreeOp("tree", [](Task &task) { return describeTree({}, task); }), treeOp("tree", describeTree);

// Answers with the texts of a view's cells, row by row; an entry without cells is one cell. Args: the most rows.
const Operation rowsOp("rows", [](const Element &view, Task &task) {
    if (!isView(view->role(view)))
        return Outcome::fail(QStringLiteral("it is not a table, a list or a tree"));
    QCborArray rows;
    size_t count = 0;
    const size_t most = task.argument(0).toULongLong();
    Walk walk{Rows::All};
    eachDescendant(view, walk, [&](const Element &row) {
        if (!isEntry(row->role(row)) || ++count > most)
            return true;
        QCborArray cells;
        eachChild(row, walk, [&](const Element &cell) {
            if (cell->role(cell) == Role::Cell)
                cells.append(textOf(cell));
            return true;
        });
        rows.append(cells.isEmpty() ? QCborArray{textOf(row)} : cells);
        return true;
    });
    if (walk.unfetched && count <= most) {
        walk.unfetched->fetchMore(walk.unfetched);
        return Outcome::again(Reason::Loading);
    }
    setCount(task, count);
    task.reply.insert(QLatin1String("value"), rows);
    return Outcome::done();
});

// Describes the element with this ref (Args) and its ancestors, from the outside in.
const Operation lineageOp("lineage", [](Task &task) {
    std::vector<Element> lineage;
    for (Element e = elementOf(task.argument(0).toInt()); e; e = e->parent(e))
        lineage.push_back(e);
    for (auto e = lineage.rbegin(); e != lineage.rend(); ++e)
        task.nodes.add(*e, fieldsOf(task), task.nodes.size());
    return Outcome::done();
});

// Counts what the selector names as things stand, and answers with the place of this ref (Args) among them, or -1.
// With a second argument it may stop at so many.
const Operation rankOp("rank", [](Task &task) {
    const size_t enough = task.argument(1).isValid() ? task.argument(1).toULongLong() : SIZE_MAX;
    const std::vector<Element> elements = resolve(task.selector, {}, false, enough).elements;
    const auto place = std::find(elements.begin(), elements.end(), elementOf(task.argument(0).toInt()));
    setCount(task, elements.size());
    task.answer(place == elements.end() ? -1 : int(place - elements.begin()));
    return Outcome::done();
});

// Answers with each text (Args) in its readable and its comparable form, so that Go need not know the rules.
const Operation formsOp("forms", [](Task &task) {
    QCborArray forms;
    for (const QCborValue text : task.field("args").toArray())
        forms.append(QCborArray{readable(text.toString()), comparable(text.toString())});
    task.reply.insert(QLatin1String("value"), forms);
    return Outcome::done();
});

// Its answer differs whenever the app has had an event.
const Operation changesOp("changes", [](Task &task) {
    setCount(task, eventCount());
    return Outcome::done();
});

// Closes the menus that finding opened for this client.
const Operation closeMenusOp("closeMenus", [](Task &task) {
    const Element entry = std::exchange(task.client->openedMenu, {}).get();
    if (const Element menu = entry ? entry->submenu(entry) : Element{})
        task.input.then([open = Handle(menu)] {
            if (const Element e = open.get())
                e->dismiss(e);
        });
    return Outcome::done();
});

} // namespace
} // namespace qtpw
