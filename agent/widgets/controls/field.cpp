// Line edits and text edits.
#include "widgets/controls/field.h"

#include "widgets/controls/link.h"
#include "widgets/menus/popups.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace qtpw::widgets {
namespace {

template <class Field>
class FieldAdapter : public WidgetAdapter {
public:
    virtual QString contents(const Element &e) const = 0;

    Role role(const Element &) const override { return Role::TextBox; }
    QVariant value(const Element &e) const override { return contents(e); }

    QString text(const Element &e, Text which) const override {
        if (which == Text::Contents)
            return contents(e);
        return which == Text::Placeholder ? as<Field>(e)->placeholderText() : WidgetAdapter::text(e, which);
    }

    States states(const Element &e) const override {
        return WidgetAdapter::states(e) | (as<Field>(e)->isReadOnly() ? ReadOnly : Editable) |
               when(openList(as(e)), Expandable | Expanded);
    }
};

class LineEditAdapter : public FieldAdapter<QLineEdit> {
    QString contents(const Element &e) const override { return asContents(as<QLineEdit>(e)->text()); }
    States states(const Element &e) const override {
        return FieldAdapter::states(e) | lineEditStates(as<QLineEdit>(e));
    }
    bool children(const Element &e, Walk &walk, Visit visit) const override {
        return eachWidgetIn(as(e), walk, visit) && eachOption(as(e), walk, visit);
    }
};

template <class Edit>
class TextEditAdapter : public FieldAdapter<Edit> {
    QString contents(const Element &e) const override { return contentsOf(as<Edit>(e)->document()); }
    Element partAt(const Element &e, QPointF point) const override { return childAt(e, point); }
    bool children(const Element &e, Walk &walk, Visit visit) const override {
        const QWidget *viewport = as<Edit>(e)->viewport();
        return eachLink(as(e), visit) && eachWidgetIn(viewport, walk, visit) &&
               eachWidgetIn(as(e), walk, visit, viewport) && eachOption(as(e), walk, visit);
    }
};

const Kind lineEditKind(instance<LineEditAdapter>, {"QLineEdit"});
const Kind textEditKind(instance<TextEditAdapter<QTextEdit>>, {"QTextEdit"});
const Kind plainTextEditKind(instance<TextEditAdapter<QPlainTextEdit>>, {"QPlainTextEdit"});

} // namespace

States lineEditStates(const QLineEdit *edit) {
    return (edit->isReadOnly() ? ReadOnly : Editable) | when(edit->echoMode() != QLineEdit::Normal, Secret) |
           when(!edit->inputMask().isEmpty(), Masked);
}

QString contentsOf(const QTextDocument *document) {
    constexpr char16_t frameStart = 0xfdd0, frameEnd = 0xfdd1;
    QString text = document->toRawText();
    for (QChar &c : text) {
        const char16_t code = c.unicode();
        if (code == QChar::ParagraphSeparator || code == QChar::LineSeparator || code == frameStart || code == frameEnd)
            c = QLatin1Char('\n');
    }
    return asContents(text);
}

} // namespace qtpw::widgets
