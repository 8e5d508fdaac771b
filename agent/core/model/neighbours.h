// Labels that name a field only by where they stand.
#pragma once

#include "core/model/adapter.h"

namespace qtpw {

// The text before the field on its line, else above it, else after it. Empty if there is none.
QString labelNear(const Element &field);
// Drops what labelNear has measured. Called whenever the app may have run.
QTPW_API void forgetNeighbours();

} // namespace qtpw
