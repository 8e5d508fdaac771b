// Editing a cell as a person does: open its editor, replace the text, press Enter.
#include "widgets/menus/popups.h"
#include "widgets/views/view.h"

#include "core/act/reach.h"
#include "core/model/family.h"
#include "core/model/text.h"

#include <QMetaProperty>

namespace qtpw::widgets {
namespace {

enum EditingStage { Untouched, MadeCurrent, EditorAsked, OptionChosen };

Outcome openEditor(const Element &item, Task &task) {
    if (!(item->states(item) & Editable)) {
        const Outcome ready = usable(item, task);
        return ready.ok() ? Outcome::wait(Reason::ReadOnly) : ready;
    }
    if (task.stage >= EditorAsked)
        return Outcome::wait(QStringLiteral("its editor did not open"));
    const auto triggers = as<QAbstractItemView>(item)->editTriggers();
    if (task.stage == MadeCurrent && triggers & QAbstractItemView::EditKeyPressed) {
        task.input.key(Qt::Key_F2);
    } else if (task.stage == MadeCurrent && triggers & QAbstractItemView::AnyKeyPressed) {
        task.input.type(QStringLiteral("0"));
    } else {
        const bool twice = task.stage == MadeCurrent && triggers & QAbstractItemView::DoubleClicked;
        if (const Outcome clicked = click(item, task, Aim::Body, twice ? 2 : 1); !clicked.ok())
            return clicked;
    }
    ++task.stage;
    return Outcome::again();
}

// What takes the text in an editor, which may be a panel of several widgets.
Element fieldOf(QWidget *editor) {
    Element field = elementOf(editor);
    const auto search = [&](const Element &e) {
        field = e;
        return !(e->states(e) & (Editable | ReadOnly)) && e->role(e) != Role::ComboBox;
    };
    Walk walk;
    return search(field) && eachDescendant(elementOf(editor), walk, search) ? Element() : field;
}

Outcome chooseOption(const Element &combo, Task &task, const QString &text) {
    const bool open = openList(as(combo));
    Element option;
    Walk walk{Rows::All};
    eachOption(as(combo), walk, [&](const Element &e) {
        option = comparable(e->text(e, Text::Own)) == comparable(text) ? e : Element();
        return !option;
    });
    if (open && !option)
        return Outcome::wait(QStringLiteral("its editor has no option \"%1\"").arg(text));
    const Outcome clicked = open ? click(option, task) : click(combo, task, Aim::Open);
    if (clicked.ok() && open)
        task.stage = OptionChosen;
    return clicked.ok() ? Outcome::again() : clicked;
}

// Queues the commit, and answers with the text if the model took it, or else with what the cell or its editor shows.
void commitEditor(const Element &item, const Element &field, Task &task, const QString &text) {
    auto *view = as<QAbstractItemView>(item);
    // Enter is a line break in a text edit, and passes from an editor that stays open to the dialog's default button.
    const bool byEnter = OpenedView::isEditing(view);
    const bool multiline = qobject_cast<QAbstractScrollArea *>(field.object);
    struct Commit : QObject {
        QVariant entered;
        bool toModel = false; // an index widget keeps its text to itself
    };
    const auto commit = std::make_shared<Commit>();
    commit->toModel = byEnter;
    if (const QAbstractItemDelegate *delegate = delegateOf(item))
        QObject::connect(delegate, &QAbstractItemDelegate::commitData, commit.get(),
                         [seen = commit.get()] { seen->toModel = true; });
    task.input.then([=, &task, held = Handle(field), owner = QPointer<QWidget>(view)] {
        const Element editor = held.get();
        if (!editor || !owner)
            return;
        closePopupsOf(as(editor));
        const QString contents = editor->text(editor, Text::Contents);
        if (!contents.isNull() && contents != text && !(editor->states(editor) & Masked)) {
            // Half of a text must not reach the model.
            task.input.cancel();
            task.answer(contents);
            if (byEnter)
                task.input.key(Qt::Key_Escape);
            return;
        }
        commit->entered = editor.object->metaObject()->userProperty().read(editor.object);
        if (!byEnter || multiline)
            owner->setFocus();
    });
    if (byEnter && !multiline)
        task.input.key(Qt::Key_Return);
    task.input.pause();
    task.input.then([=, &task, held = Handle(item)] {
        // A row that no longer passes its view's filter is gone.
        const Element cell = held.get();
        const QVariant stored = cell.index.data(Qt::EditRole);
        const bool taken = !cell || !commit->toModel || stored == commit->entered || stored.toString() == text;
        task.answer(taken ? text : cell->text(cell, Text::Own));
    });
}

} // namespace

Outcome fillItem(const Element &item, Task &task) {
    task.kept = Handle(item);
    const QString text = task.argument(0).toString();
    QWidget *editor = as<QAbstractItemView>(item)->indexWidget(item.index);
    if (task.stage == OptionChosen && (!editor || editor->isHidden())) {
        task.answer(item->text(item, Text::Own));
        return Outcome::done();
    }
    if (!editor || editor->isHidden())
        return openEditor(item, task);
    const Element field = fieldOf(editor);
    if (!field)
        return Outcome::fail(QStringLiteral("its editor, a %1, takes no text")
                                 .arg(QString::fromUtf8(editor->metaObject()->className())));
    // The step's text is checked, and kept secret, by the states of the element that took it.
    if (field->states(field) & (Secret | Masked)) {
        task.nodes.clear();
        task.nodes.add(field, Nodes::Identity);
    }
    if (task.stage != OptionChosen) {
        const bool typed = field->states(field) & (Editable | ReadOnly);
        const Outcome entered = typed ? fill(field, task, text) : chooseOption(field, task, text);
        if (!entered.ok())
            return entered;
    }
    commitEditor(item, field, task, text);
    return Outcome::done();
}

} // namespace qtpw::widgets
