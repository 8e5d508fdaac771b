// A view's header. A section's part is its logical index, from 1.
#include "widgets/base/screen.h"
#include "widgets/base/widget.h"

#include "core/model/text.h"

#include <QHeaderView>
#include <QScrollBar>

namespace qtpw::widgets {
namespace {

class SectionAdapter : public DrawnAdapter {
    static int section(const Element &e) { return int(e.part) - 1; }
    static bool isColumn(const Element &e) { return as<QHeaderView>(e)->orientation() == Qt::Horizontal; }

    Role role(const Element &e) const override { return isColumn(e) ? Role::ColumnHeader : Role::RowHeader; }
    QWidget *surface(const Element &e) const override { return as<QHeaderView>(e)->viewport(); }
    bool goesByPosition(const Element &) const override { return true; }
    bool exists(const Element &e) const override { return section(e) < as<QHeaderView>(e)->count(); }

    QString text(const Element &e, Text which) const override {
        const auto *header = as<QHeaderView>(e);
        const auto data = [&](int role) {
            return header->model()->headerData(section(e), header->orientation(), role).toString();
        };
        switch (which) {
        case Text::Own:
            return data(Qt::DisplayRole);
        case Text::AccessibleName:
            return data(Qt::AccessibleTextRole);
        case Text::ToolTip:
            return withoutMarkup(data(Qt::ToolTipRole));
        default:
            return {};
        }
    }

    States states(const Element &e) const override {
        return DrawnAdapter::states(e) | when(as<QHeaderView>(e)->isSectionHidden(section(e)), Hidden);
    }

    QVariantMap extraProperties(const Element &e) const override {
        const auto *header = as<QHeaderView>(e);
        const bool sorts = header->isSortIndicatorShown() && header->sortIndicatorSection() == section(e);
        const char *order = header->sortIndicatorOrder() == Qt::AscendingOrder ? "ascending" : "descending";
        return {{QStringLiteral("section"), section(e)},
                {QStringLiteral("sort"), QLatin1String(sorts ? order : "none")}};
    }

    QRectF area(const Element &e) const override {
        const auto *header = as<QHeaderView>(e);
        const int from = header->sectionViewportPosition(section(e)), size = header->sectionSize(section(e));
        return isColumn(e) ? QRect(from, 0, size, surface(e)->height()) : QRect(0, from, surface(e)->width(), size);
    }

    bool scrollTo(const Element &e, QRectF) const override {
        const auto *header = as<QHeaderView>(e);
        const QRectF before = area(e);
        const auto *view = qobject_cast<QAbstractItemView *>(header->parentWidget());
        if (view && !QRectF(surface(e)->rect()).contains(before)) {
            int place = header->visualIndex(section(e));
            for (int i = header->sectionsHidden() ? place : 0; i-- > 0;)
                place -= header->isSectionHidden(header->logicalIndex(i));
            const auto mode = isColumn(e) ? view->horizontalScrollMode() : view->verticalScrollMode();
            QScrollBar *bar = isColumn(e) ? view->horizontalScrollBar() : view->verticalScrollBar();
            bar->setValue(mode == QAbstractItemView::ScrollPerItem ? place : header->sectionPosition(section(e)));
        }
        return DrawnAdapter::scrollTo(e, bounds(e)) || area(e) != before;
    }
};

class HeaderAdapter : public WidgetAdapter {
    static Element sectionAt(const Element &e, int section) {
        return {&instance<SectionAdapter>, e.object, quintptr(section) + 1};
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        const auto *header = as<QHeaderView>(e);
        int first = 0, end = header->count();
        // There are as many row headers as rows.
        if (header->orientation() == Qt::Vertical && walk.rows != Rows::All) {
            const int last = header->visualIndexAt(header->viewport()->height() - 1);
            first = qMax(0, header->visualIndexAt(0));
            end = last < 0 ? end : last + 1;
        }
        const bool moved = header->sectionsMoved(), skip = !walk.hidden && header->sectionsHidden();
        for (int place = first; place < end; ++place) {
            const int section = moved ? header->logicalIndex(place) : place;
            if (!(skip && header->isSectionHidden(section)) && !visit(sectionAt(e, section)))
                return false;
        }
        return eachWidgetInScroller(header, walk, visit);
    }

    Element partAt(const Element &e, QPointF point) const override {
        const auto *header = as<QHeaderView>(e);
        const int section = header->logicalIndexAt(fromScreen(header->viewport(), point));
        return section < 0 ? e : sectionAt(e, section);
    }
};

const Kind headerKind(instance<HeaderAdapter>, {"QHeaderView"});

} // namespace
} // namespace qtpw::widgets
