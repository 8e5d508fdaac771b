#pragma once

#include "core/model/element.h"

namespace qtpw::widgets {

bool eachTrayIcon(Visit visit);

} // namespace qtpw::widgets
