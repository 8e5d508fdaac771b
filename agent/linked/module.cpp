// Compiled into each module, with its own names for QTPW_MODULE and qtpw_family.
#include "linked/linked.h"

extern "C" qtpw::Family *qtpw_family();

namespace {
const bool announced = (qtpw::linked::modules()[QTPW_MODULE] = qtpw_family);
}
