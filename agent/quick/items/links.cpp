#include "quick/items/links.h"

#include "quick/items/tree.h"
#include "quick/scene/geometry.h"
#include "quick/scene/placed.h"

#include <QFontMetricsF>
#include <QTextBlock>
#include <QTextDocument>

namespace qtpw::quick {
namespace {

struct Link {
    QString text;
    QString href;
};

std::vector<Link> linksIn(const QQuickItem *item, const Type &type) {
    const QString source = readAt<QString>(item, type.text);
    if (std::none_of(source.begin(), source.end(), [](QChar c) { return c == u'<' || c == u'[' || c == u':'; }))
        return {};
    const int format = readAt<int>(item, type.textFormat);
    const bool html = format != Qt::PlainText && format != Qt::MarkdownText &&
                      source.contains(QLatin1String("href"), Qt::CaseInsensitive) &&
                      (format != Qt::AutoText || Qt::mightBeRichText(source));
    if (!html && format != Qt::MarkdownText)
        return {};
    QTextDocument document;
    html ? document.setHtml(source) : document.setMarkdown(source);
    std::vector<Link> links;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QString last;
        for (auto run = block.begin(); !run.atEnd(); ++run) {
            const QString href = run.fragment().charFormat().anchorHref();
            if (!href.isEmpty() && href != last)
                links.push_back({{}, href});
            if (!href.isEmpty())
                links.back().text += run.fragment().text();
            last = href;
        }
    }
    return links;
}

// Text tells only which link is at a point, so this looks for the first line's worth of it.
QRectF areaOfLink(QQuickItem *item, const QString &href) {
    const auto isAt = [&](qreal x, qreal y) {
        QString link;
        QMetaObject::invokeMethod(item, "linkAt", Q_RETURN_ARG(QString, link), Q_ARG(qreal, x), Q_ARG(qreal, y));
        return link == href;
    };
    const qreal step = qMax(2.0, QFontMetricsF(read(item, "font").value<QFont>()).height() / 4);
    for (qreal top = 1; top < item->height(); top += step) {
        for (qreal left = 1; left < item->width(); left += step) {
            if (!isAt(left, top))
                continue;
            qreal right = left, bottom = top;
            while (isAt(right + 1, top))
                ++right;
            while (isAt(right, bottom + 1) && isAt(left, bottom + 1))
                ++bottom;
            return QRectF(QPointF(left, top), QPointF(right + 1, bottom + 1));
        }
    }
    return {};
}

// The part is the link's number, from 1.
class LinkAdapter final : public PlacedAdapter {
public:
    QQuickItem *shownBy(const Element &e) const override { return itemOf(e); }
    Role role(const Element &) const override { return Role::Link; }
    QString text(const Element &e, Text which) const override { return which == Text::Own ? link(e).text : QString(); }
    States states(const Element &e) const override { return inheritedStates(itemOf(e)); }
    Element parent(const Element &e) const override { return elementOf(itemOf(e)); }
    bool goesByPosition(const Element &) const override { return true; }
    bool exists(const Element &e) const override { return !link(e).href.isEmpty(); }
    QVariantMap extraProperties(const Element &e) const override { return {{QStringLiteral("href"), link(e).href}}; }
    QRectF bounds(const Element &e) const override { return onScreen(itemOf(e), areaOfLink(itemOf(e), link(e).href)); }

private:
    static Link link(const Element &e) {
        const std::vector<Link> links = linksIn(itemOf(e), typeOf(e.object));
        return e.part <= links.size() ? links[e.part - 1] : Link();
    }
};

const LinkAdapter linkAdapter;

} // namespace

bool eachLink(QQuickItem *text, const Type &type, Visit visit) {
    for (size_t i = 1, count = linksIn(text, type).size(); i <= count; ++i) {
        if (!visit({&linkAdapter, text, i}))
            return false;
    }
    return true;
}

} // namespace qtpw::quick
