// Numbers that stay with tabs as others come, go and move. A QTabBar itself knows only indices, and signals no removal.
#pragma once

#include <QtGlobal>

class QTabBar;

namespace qtpw::widgets {

// Never 0, and never that of another tab. A tab is known by its page or, in a bar without pages, by its text.
quintptr serialOfTab(const QTabBar *bar, int index);
// The index that the tab has now; -1 once it is gone.
int tabWithSerial(const QTabBar *bar, quintptr serial);

} // namespace qtpw::widgets
