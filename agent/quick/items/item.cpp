// The adapter for items.
#include "core/serve/task.h"
#include "quick/act/operations.h"
#include "quick/items/controls.h"
#include "quick/items/links.h"
#include "quick/items/tree.h"
#include "quick/qml/names.h"
#include "quick/scene/geometry.h"
#include "quick/scene/placed.h"
#include "quick/scene/popups.h"
#include "quick/views/entries.h"

namespace qtpw::quick {
namespace {

// The part points to the item's Type, which saves a search from looking that up for each question.
class ItemAdapter final : public PlacedAdapter {
public:
    QQuickItem *shownBy(const Element &e) const override { return itemOf(e); }
    Role role(const Element &e) const override { return roleOfItem(itemOf(e), type(e)); }
    QString text(const Element &e, Text which) const override { return textOfItem(itemOf(e), type(e), which); }
    States states(const Element &e) const override { return statesOfItem(itemOf(e), type(e)); }
    QVariant value(const Element &e) const override { return valueOfItem(itemOf(e), type(e)); }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        const Kind kind = type(e).kind;
        if (kind == Kind::Text && !eachLink(itemOf(e), type(e), visit))
            return false;
        if (isFlickable(kind) && hasRows(itemOf(e)) && !eachRow(itemOf(e), walk, visit))
            return false;
        return eachItemBelow(itemOf(e), type(e), walk, visit);
    }

    Element parent(const Element &e) const override { return elementAbove(itemOf(e)); }

    Element submenu(const Element &e) const override {
        return isButton(type(e).kind) ? elementOf(openedBy(itemOf(e))) : Element();
    }

    Element cell(const Element &e, int row, int column, Walk &walk) const override {
        return hasRows(itemOf(e)) ? cellOf(itemOf(e), row, column, walk) : Element();
    }

    QObject *subject(const Element &e) const override { return subjectOf(itemOf(e), type(e)); }
    bool hasId(const Element &e, const QString &id) const override { return goesBy(subject(e), id); }
    bool isType(const Element &e, const QByteArray &name) const override { return inheritsType(subject(e), name); }

    QRectF target(const Element &e, Aim aim) const override {
        const QQuickItem *part = editorOf(itemOf(e), type(e));
        if (part && aim == Aim::Open)
            part = itemIn(e.object, "indicator");
        return boundsOf(part ? part : itemOf(e));
    }

    void fetchMore(const Element &e) const override { pageThrough(itemOf(e)); }

    bool focus(const Element &e) const override {
        const QPointer<QQuickItem> input = editorOf(itemOf(e), type(e));
        const bool focused = PlacedAdapter::focus(e);
        if (input && !flag(input, "readOnly"))
            input->forceActiveFocus(Qt::OtherFocusReason);
        return focused;
    }

    QObject *editor(const Element &e) const override { return editorOf(itemOf(e), type(e)); }

    void dismiss(const Element &e) const override {
        if (QObject *popup = popupOf(itemOf(e)))
            QMetaObject::invokeMethod(popup, kindOf(popup) == Kind::Menu ? "dismiss" : "close");
    }

    std::optional<Outcome> perform(const Element &e, Task &task) const override {
        if (task.op == "setValue")
            return setValue(e, task);
        if (task.op == "fill" && type(e).kind == Kind::SpinBox)
            return fillAndCommit(e, task, task.argument(0).toString());
        if (task.op == "chooseFiles")
            return chooseFiles(e, task);
        if (task.op == "close" && type(e).kind == Kind::PopupItem)
            return closePopup(e, task);
        if (task.op == "resize" && type(e).kind == Kind::PopupItem)
            return Outcome::fail(QStringLiteral("it is a popup inside a window, which a person cannot resize"));
        return seeBeforeReading(e, task);
    }

private:
    static const Type &type(const Element &e) { return *reinterpret_cast<const Type *>(e.part); }
};

const ItemAdapter itemAdapter;

} // namespace

Element plainElement(QQuickItem *item, const Type &type) {
    return {&itemAdapter, item, reinterpret_cast<quintptr>(&type)};
}

} // namespace qtpw::quick
