// The names of C++ classes that have no meta-object of their own.
#pragma once

#include <QByteArray>

#include <typeinfo>

namespace qtpw::widgets {

QByteArray classNameOf(const std::type_info &type);
// Whether the class of an object with virtual methods, or one of its bases, has this name.
bool isClass(const void *object, const std::type_info &type, const QByteArray &name);

} // namespace qtpw::widgets
