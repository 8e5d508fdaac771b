// The order in which a person reads sibling widgets. Qt keeps them in the order of their creation or stacking.
#pragma once

#include <QRect>

class QWidget;

namespace qtpw::widgets {

struct Sibling {
    QWidget *widget;
    QRect place;
};

// Sorts into rows, each row into columns, each column into rows, and so on. Those that overlap keep their order.
void sortForReading(Sibling *begin, Sibling *end, bool rightToLeft);

} // namespace qtpw::widgets
