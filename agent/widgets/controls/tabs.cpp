// A tab bar. A tab's part is its serial number.
#include "widgets/base/screen.h"
#include "widgets/base/widget.h"
#include "widgets/controls/tabserials.h"

#include "core/model/text.h"

#include <QTabBar>
#include <QToolButton>

namespace qtpw::widgets {
namespace {

constexpr QTabBar::ButtonPosition tabSides[] = {QTabBar::LeftSide, QTabBar::RightSide};

// The arrow towards the first tab and the one towards the last, which a bar shows when its tabs do not fit.
QList<QToolButton *> scrollButtonsOf(const QTabBar *bar) {
    QList<QToolButton *> arrows;
    for (QToolButton *button : bar->findChildren<QToolButton *>(QString(), Qt::FindDirectChildrenOnly)) {
        if (button->isVisible() && button->arrowType() != Qt::NoArrow)
            arrows.append(button);
    }
    return arrows;
}

// The longer of the two pieces of an area that lie on either side of an obstacle.
QRectF besides(const QRectF &area, const QRectF &obstacle, bool vertical) {
    if (!area.intersects(obstacle))
        return area;
    QRectF before = area, after = area;
    vertical ? before.setBottom(obstacle.top()) : before.setRight(obstacle.left());
    vertical ? after.setTop(obstacle.bottom()) : after.setLeft(obstacle.right());
    return before.width() * before.height() > after.width() * after.height() ? before : after;
}

class TabAdapter : public DrawnAdapter {
    static int tab(const Element &e) { return tabWithSerial(as<QTabBar>(e), e.part); }
    static bool isVertical(const Element &e) { return as<QTabBar>(e)->shape() & QTabBar::RoundedWest; }

    // The part of the bar that its arrows leave free.
    static QRectF room(const Element &e) {
        QRectF free = as(e)->rect();
        for (const QToolButton *arrow : scrollButtonsOf(as<QTabBar>(e)))
            free = besides(free, arrow->geometry(), isVertical(e));
        return free;
    }

    Role role(const Element &) const override { return Role::Tab; }
    bool exists(const Element &e) const override { return tab(e) >= 0; }
    QRectF area(const Element &e) const override { return as<QTabBar>(e)->tabRect(tab(e)); }
    QRectF visibleBounds(const Element &e) const override { return clipped(as(e), area(e) & room(e)); }
    QVariantMap extraProperties(const Element &e) const override { return {{QStringLiteral("index"), tab(e)}}; }

    QString text(const Element &e, Text which) const override {
        const auto *bar = as<QTabBar>(e);
        switch (which) {
        case Text::Own:
            return withoutMnemonic(bar->tabText(tab(e)));
        case Text::AccessibleName:
            return bar->accessibleTabName(tab(e));
        case Text::ToolTip:
            return withoutMarkup(bar->tabToolTip(tab(e)));
        case Text::WhatsThis:
            return withoutMarkup(bar->tabWhatsThis(tab(e)));
        default:
            return {};
        }
    }

    States states(const Element &e) const override {
        const auto *bar = as<QTabBar>(e);
        return DrawnAdapter::states(e) | when(!bar->isTabVisible(tab(e)), Hidden) |
               when(!bar->isTabEnabled(tab(e)), Disabled) |
               when(bar->currentIndex() == tab(e), Selected | when(bar->hasFocus(), Focused));
    }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        for (const auto side : tabSides) {
            QWidget *button = as<QTabBar>(e)->tabButton(tab(e), side);
            if (button && (walk.hidden || !button->isHidden()) && !visit(elementOf(button)))
                return false;
        }
        return true;
    }

    // A click on a narrow tab must not close it.
    QRectF aimedArea(const Element &e, Aim) const override {
        QRectF label = area(e);
        for (const auto side : tabSides) {
            if (const QWidget *button = as<QTabBar>(e)->tabButton(tab(e), side))
                label = besides(label, button->geometry(), isVertical(e));
        }
        return label;
    }

    bool scrollTo(const Element &e, QRectF) const override {
        const QRectF start = area(e);
        const QList<QToolButton *> arrows = scrollButtonsOf(as<QTabBar>(e));
        // The arrows are the only way to scroll a bar without choosing a tab.
        for (int turns = as<QTabBar>(e)->count(); turns > 0 && arrows.size() == 2; --turns) {
            if (room(e).contains(area(e).center()) && (room(e) & area(e)).size() == (area(e) & as(e)->rect()).size())
                break;
            const QPointF off = area(e).center() - room(e).center();
            const bool onwards = isVertical(e) ? off.y() > 0 : (off.x() > 0) != as(e)->isRightToLeft();
            arrows[onwards]->click();
        }
        return DrawnAdapter::scrollTo(e, bounds(e)) || area(e) != start;
    }
};

class TabBarAdapter : public WidgetAdapter {
    static Element tabAt(const Element &e, int tab) {
        return {&instance<TabAdapter>, e.object, serialOfTab(as<QTabBar>(e), tab)};
    }

    Role role(const Element &) const override { return Role::TabList; }
    Element partAt(const Element &e, QPointF point) const override { return childAt(e, point); }

    bool children(const Element &e, Walk &walk, Visit visit) const override {
        const auto *bar = as<QTabBar>(e);
        for (int tab = 0; tab < bar->count(); ++tab) {
            if ((walk.hidden || bar->isTabVisible(tab)) && !visit(tabAt(e, tab)))
                return false;
        }
        return eachWidgetIn(bar, walk,
                            [&](const Element &child) { return holderOf(e, as(child)) != e || visit(child); });
    }

    Element holderOf(const Element &e, QWidget *button) const override {
        const auto *bar = as<QTabBar>(e);
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabButton(tab, tabSides[0]) == button || bar->tabButton(tab, tabSides[1]) == button)
                return tabAt(e, tab);
        }
        return e;
    }
};

const Kind tabBarKind(instance<TabBarAdapter>, {"QTabBar"});

} // namespace
} // namespace qtpw::widgets
