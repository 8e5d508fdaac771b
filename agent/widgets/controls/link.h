#pragma once

#include "core/model/element.h"

class QWidget;

namespace qtpw::widgets {

// Visits the links in a label or in a rich text edit.
bool eachLink(QWidget *widget, Visit visit);

} // namespace qtpw::widgets
