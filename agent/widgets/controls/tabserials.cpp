#include "widgets/controls/tabserials.h"

#include <QPointer>
#include <QTabBar>
#include <QTabWidget>

#include <algorithm>
#include <list>
#include <vector>

namespace qtpw::widgets {
namespace {

struct Tab {
    QPointer<QWidget> page;
    QString text; // only without a page
    bool paged = false;
    quintptr serial = 0;

    bool operator==(const Tab &other) const { return paged == other.paged && page == other.page && text == other.text; }
};
using Tabs = std::vector<Tab>;

Tabs tabsOf(const QTabBar *bar) {
    const auto *pages = qobject_cast<QTabWidget *>(bar->parentWidget());
    Tabs tabs(bar->count());
    for (int i = 0; i < bar->count(); ++i) {
        QWidget *page = pages && pages->tabBar() == bar ? pages->widget(i) : nullptr;
        tabs[i] = {page, page ? QString() : bar->tabText(i), page != nullptr};
    }
    return tabs;
}

// Tabs that read the same are told apart by their order, which holds only while none of them comes or goes.
void passSerials(Tabs before, Tabs &now) {
    static quintptr last = 0;
    for (auto tab = now.begin(); tab != now.end(); ++tab) {
        const auto old = std::find(before.begin(), before.end(), *tab);
        const bool known = std::count(old, before.end(), *tab) == std::count(tab, now.end(), *tab);
        tab->serial = known ? old->serial : ++last;
        if (known)
            before.erase(old);
        else
            before.erase(std::remove(old, before.end(), *tab), before.end());
    }
}

const Tabs &numberedTabs(const QTabBar *bar) {
    struct Bar {
        QPointer<const QTabBar> bar;
        Tabs tabs;
    };
    static auto &bars = *new std::list<Bar>;
    bars.remove_if([](const Bar &b) { return !b.bar; });
    auto known = std::find_if(bars.begin(), bars.end(), [bar](const Bar &b) { return b.bar == bar; });
    if (known == bars.end())
        known = bars.insert(known, {bar, {}});
    if (Tabs now = tabsOf(bar); now != known->tabs) {
        passSerials(std::move(known->tabs), now);
        known->tabs = std::move(now);
    }
    return known->tabs;
}

} // namespace

quintptr serialOfTab(const QTabBar *bar, int index) {
    return numberedTabs(bar)[index].serial;
}

int tabWithSerial(const QTabBar *bar, quintptr serial) {
    const Tabs &tabs = numberedTabs(bar);
    const auto tab = std::find_if(tabs.begin(), tabs.end(), [serial](const Tab &t) { return t.serial == serial; });
    return tab == tabs.end() ? -1 : int(tab - tabs.begin());
}

} // namespace qtpw::widgets
