#include "widgets/base/widget.h"

#include <QAbstractScrollArea>
#include <QHash>

namespace qtpw::widgets {
namespace {

QHash<QByteArray, const WidgetAdapter *> &declaredKinds() {
    static QHash<QByteArray, const WidgetAdapter *> kinds;
    return kinds;
}

const WidgetAdapter *classify(QWidget *widget) {
    for (const QMetaObject *type = widget->metaObject(); type; type = type->superClass()) {
        const WidgetAdapter *adapter = declaredKinds().value(type->className());
        // A bare scroll area is the usual base of an app's own editor or canvas.
        const WidgetAdapter *custom =
            type == &QAbstractScrollArea::staticMetaObject ? customAdapterFor(widget) : nullptr;
        if (custom || adapter)
            return custom ? custom : adapter;
    }
    const WidgetAdapter *custom = customAdapterFor(widget);
    return custom ? custom : &instance<WidgetAdapter>;
}

} // namespace

Kind::Kind(const WidgetAdapter &adapter, std::initializer_list<const char *> classes) {
    for (const char *name : classes)
        declaredKinds().insert(name, &adapter);
}

const WidgetAdapter *adapterFor(QWidget *widget) {
    struct Known {
        const QMetaObject *base;
        const WidgetAdapter *adapter;
    };
    static QHash<const QMetaObject *, Known> known;
    const QMetaObject *type = widget->metaObject();
    // Python makes and frees classes at run time, so an address may come back as a class with another base.
    const auto found = known.constFind(type);
    if (found != known.constEnd() && found->base == type->superClass())
        return found->adapter;
    return known.insert(type, {type->superClass(), classify(widget)})->adapter;
}

} // namespace qtpw::widgets
