#include "core/model/adapter.h"

namespace qtpw {

Handle::Handle(const Element &element)
    : adapter_(element.adapter), object_(element.object), part_(element.part), index_(element.index),
      indexed_(element.index.isValid()) {}

Element Handle::get() const {
    if (!object_ || (indexed_ && !index_.isValid()))
        return {};
    const Element element{adapter_, object_, part_, index_};
    return adapter_->exists(element) ? element : Element{};
}

bool Adapter::isType(const Element &e, const QByteArray &type) const {
    const QObject *object = subject(e);
    return object ? object->inherits(type.constData()) : text(e, Text::Type) == QLatin1String(type);
}

} // namespace qtpw
