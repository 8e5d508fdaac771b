#include "widgets/base/rtti.h"

#include <QHash>

#include <cstdlib>
#include <cxxabi.h>

namespace qtpw::widgets {

QByteArray classNameOf(const std::type_info &type) {
    static QHash<const std::type_info *, QByteArray> names;
    QByteArray &name = names[&type];
    if (name.isEmpty()) {
        char *readable = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
        name = QByteArray(readable).replace("(anonymous namespace)::", "");
        std::free(readable);
    }
    return name;
}

bool isClass(const void *object, const std::type_info &type, const QByteArray &name) {
    if (classNameOf(type) == name)
        return true;
    if (const auto *single = dynamic_cast<const abi::__si_class_type_info *>(&type))
        return isClass(object, *single->__base_type, name);
    const auto *several = dynamic_cast<const abi::__vmi_class_type_info *>(&type);
    for (unsigned i = 0; several && i < several->__base_count; ++i) {
        if (isClass(object, *(several->__base_info + i)->__base_type, name))
            return true;
    }
    return false;
}

} // namespace qtpw::widgets
