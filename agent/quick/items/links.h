// The links in a Text, which are its children.
#pragma once

#include "quick/qml/types.h"

namespace qtpw::quick {

bool eachLink(QQuickItem *text, const Type &type, Visit visit);

} // namespace qtpw::quick
