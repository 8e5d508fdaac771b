// A link in rich text. Its part is its position in the document, from 1.
#include "widgets/controls/link.h"

#include "widgets/base/screen.h"
#include "widgets/base/widget.h"

#include <QAbstractTextDocumentLayout>
#include <QLabel>
#include <QScrollBar>
#include <QStyle>
#include <QTextBlock>
#include <QTextEdit>

namespace qtpw::widgets {
namespace {

struct Link {
    QTextBlock block;
    int start = 0; // in the document
    QString text;
    QString href;
};

QTextDocument *documentOf(const QWidget *widget) {
    if (auto *edit = qobject_cast<const QTextEdit *>(widget))
        return edit->document();
    auto *label = qobject_cast<const QLabel *>(widget);
    if (!label || !(label->text().contains(QLatin1String("href"), Qt::CaseInsensitive) ||
                    label->textFormat() == Qt::MarkdownText))
        return nullptr;
    // A label fills its document when it is first measured.
    label->sizeHint();
    return label->findChild<QTextDocument *>();
}

// A link whose format changes on the way is several fragments.
std::vector<Link> linksIn(const QTextBlock &block) {
    std::vector<Link> links;
    for (auto it = block.begin(); !it.atEnd(); ++it) {
        const QTextFragment piece = it.fragment();
        const QString href = piece.charFormat().anchorHref();
        if (href.isEmpty())
            continue;
        if (links.empty() || links.back().href != href ||
            links.back().start + links.back().text.size() != piece.position())
            links.push_back({block, piece.position(), {}, href});
        links.back().text += piece.text();
    }
    return links;
}

Link linkOf(const Element &e) {
    const int start = int(e.part) - 1;
    if (const QTextDocument *document = documentOf(as(e))) {
        for (const Link &link : linksIn(document->findBlock(start))) {
            if (link.start == start)
                return link;
        }
    }
    return {};
}

// Where a label draws its document, by the rules of its margin, indent and alignment properties.
QPointF documentOrigin(const QLabel *label, const QTextDocument *document) {
    const int margin = label->margin();
    QRectF room = label->contentsRect().adjusted(margin, margin, -margin, -margin);
    int indent = label->indent();
    if (indent < 0)
        indent = label->frameWidth() ? label->fontMetrics().horizontalAdvance(QLatin1Char('x')) / 2 - margin : 0;
    indent = qMax(indent, 0);
    const auto direction = document->toRawText().isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight;
    const Qt::Alignment align = QStyle::visualAlignment(direction, label->alignment());
    room.adjust(align & Qt::AlignLeft ? indent : 0, align & Qt::AlignTop ? indent : 0, 0,
                align & Qt::AlignBottom ? -indent : 0);
    const qreal spare = qMax<qreal>(0, room.height() - document->size().height());
    return room.topLeft() + QPointF(0, align & Qt::AlignVCenter ? spare / 2 : align & Qt::AlignBottom ? spare : 0);
}

QPointF documentOrigin(const QTextEdit *edit) {
    const QScrollBar *across = edit->horizontalScrollBar();
    const int x = edit->isRightToLeft() ? across->maximum() - across->value() : across->value();
    return QPointF(-x, -edit->verticalScrollBar()->value());
}

class LinkAdapter : public DrawnAdapter {
    Role role(const Element &) const override { return Role::Link; }
    bool goesByPosition(const Element &) const override { return true; }
    bool exists(const Element &e) const override { return linkOf(e).block.isValid(); }
    QVariant value(const Element &e) const override { return linkOf(e).href; }
    QVariantMap extraProperties(const Element &e) const override { return {{QStringLiteral("href"), value(e)}}; }

    QString text(const Element &e, Text which) const override {
        return which == Text::Own ? linkOf(e).text.remove(QChar::ObjectReplacementCharacter) : QString();
    }

    QWidget *surface(const Element &e) const override {
        auto *edit = qobject_cast<QTextEdit *>(e.object);
        return edit ? edit->viewport() : as(e);
    }

    // A link that wraps is taken by its first line.
    QRectF area(const Element &e) const override {
        const Link link = linkOf(e);
        if (!link.block.isValid())
            return {};
        const QTextDocument *document = link.block.document();
        const QPointF corner = document->documentLayout()->blockBoundingRect(link.block).topLeft();
        const int from = link.start - link.block.position();
        const QTextLine line = link.block.layout()->lineForTextPosition(from);
        if (!line.isValid())
            return {};
        const int to = qMin(from + int(link.text.size()), line.textStart() + line.textLength());
        const QRectF words(QPointF(line.cursorToX(from), line.y()), QPointF(line.cursorToX(to), line.rect().bottom()));
        const auto *label = qobject_cast<QLabel *>(e.object);
        const QPointF origin = label ? documentOrigin(label, document) : documentOrigin(as<QTextEdit>(e));
        return words.normalized().translated(origin + corner);
    }

    bool scrollTo(const Element &e, QRectF) const override {
        const QRectF before = area(e);
        if (auto *edit = qobject_cast<QTextEdit *>(e.object))
            scrollByPixels(edit, before);
        return DrawnAdapter::scrollTo(e, bounds(e)) || area(e) != before;
    }
};

} // namespace

bool eachLink(QWidget *widget, Visit visit) {
    const QTextDocument *document = documentOf(widget);
    if (!document)
        return true;
    // Most documents have no link, and their few formats tell so without a look at each block.
    const auto formats = document->allFormats();
    if (std::none_of(formats.begin(), formats.end(), [](auto &f) { return f.hasProperty(QTextFormat::AnchorHref); }))
        return true;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        for (const Link &link : linksIn(block)) {
            if (!visit({&instance<LinkAdapter>, widget, quintptr(link.start) + 1}))
                return false;
        }
    }
    return true;
}

} // namespace qtpw::widgets
