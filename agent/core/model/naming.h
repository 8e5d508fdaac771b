// What a person calls an element, put together from its adapter's texts.
#pragma once

#include "core/model/adapter.h"

namespace qtpw {

// Its own text, or else its descendants' joined. A field's contents come as they are, a password too.
QTPW_API QString textOf(const Element &e);
// The label that names a field: the one tied to it, or else the one that stands beside or above it.
QTPW_API QString labelOf(const Element &e, Role role);
// Its name, in comparable form.
QTPW_API QString nameOf(const Element &e, Role role);
// The words that it shows itself: its own text, a group's title, or a field's contents unless they are a password.
QString shownBy(const Element &e, Role role, bool &isField);

} // namespace qtpw
