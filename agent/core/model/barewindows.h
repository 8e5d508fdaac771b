#pragma once

#include "core/model/family.h"

namespace qtpw {

// The windows that draw for themselves, such as a QOpenGLWindow. Each is one element, with nothing in it.
Family &bareWindows();

} // namespace qtpw
