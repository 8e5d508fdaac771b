// Numbers by which Go names elements.
#pragma once

#include "core/model/element.h"

namespace qtpw {

// The same number for as long as the element lives, and never that of another.
QTPW_API int refOf(const Element &e);
// Null once the element is gone.
QTPW_API Element elementOf(int ref);

} // namespace qtpw
