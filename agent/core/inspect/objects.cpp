// The raw tree of QObjects, and all about one of them.
#include "core/app/activity.h"
#include "core/inspect/inspector.h"
#include "core/model/family.h"
#include "core/model/refs.h"
#include "core/model/values.h"
#include "core/serve/task.h"

#include <QGuiApplication>
#include <QMetaMethod>
#include <QWindow>

namespace qtpw {
namespace {

std::vector<const Inspector *> &inspectorList() {
    static std::vector<const Inspector *> list;
    return list;
}

// Gives a timer, a model or a layout a ref, by which its properties, methods and signals can be reached.
class BareObjectAdapter final : public Adapter {
    Role role(const Element &) const override { return Role::None; }
    States states(const Element &) const override { return Hidden; }
    Element parent(const Element &) const override { return {}; }
    QWindow *window(const Element &) const override { return nullptr; }
    QRectF bounds(const Element &) const override { return {}; }
    Element cover(const Element &, QPointF) const override { return {}; }
    QString text(const Element &e, Text which) const override {
        if (which == Text::Type)
            return QString::fromUtf8(e.object->metaObject()->className());
        return which == Text::Id ? e.object->objectName() : QString();
    }
};

const BareObjectAdapter bareObjectAdapter;

int receiverCount(QObject *object, const QMetaMethod &signal) {
    struct Access : QObject {
        static int count(QObject *o, const char *name) { return (o->*&Access::receivers)(name); }
    };
    return Access::count(object, QByteArray(signal.methodSignature()).prepend('0' + QSIGNAL_CODE).constData());
}

// Args: whether to tell how Qt's warnings name each object, which is slow.
Outcome listObjects(QObject *root, Task &task) {
    QCborArray list;
    const bool withOrigins = task.argument(0).toBool();
    eachObject(root, [&](QObject *object, int depth) {
        const Element e = elementStandingFor(object);
        QCborMap entry{{"depth", depth},
                       {"ref", refOf(e)},
                       {"address", addressOf(object)},
                       {"class", QString::fromUtf8(object->metaObject()->className())},
                       {"name", object->objectName()},
                       {"element", !isBareObject(e)}};
        for (const Inspector *inspector : inspectors())
            if (const QString origin = withOrigins ? inspector->originOf(object) : QString(); !origin.isEmpty())
                entry.insert(QLatin1String("origin"), origin);
        list.append(entry);
    });
    task.reply.insert(QLatin1String("value"), list);
    return Outcome::done();
}

const Operation appObjectsOp("objects", [](Task &task) { return listObjects(nullptr, task); });
const Operation objectsOp("objects", [](const Element &e, Task &task) {
    return e->subject(e) ? listObjects(e->subject(e), task)
                         : Outcome::fail(QStringLiteral("it is drawn by its parent, and is no QObject"));
});

const Operation membersOp("members", [](const Element &e, Task &task) {
    QCborArray classes, properties, methods;
    QObject *object = e->subject(e);
    const QMetaObject *meta = object ? object->metaObject() : nullptr;
    for (const QMetaObject *base = meta; base; base = base->superClass())
        classes.append(QString::fromUtf8(base->className()));
    for (const QString &name : propertyNames(e)) {
        const QByteArray key = name.toUtf8();
        const QMetaProperty property = meta ? meta->property(meta->indexOfProperty(key)) : QMetaProperty();
        const QVariant value = propertyOf(e, key).value_or(QVariant());
        properties.append(QCborMap{
            {"name", name},
            {"type", QString::fromUtf8(property.isValid() ? property.typeName() : value.typeName())},
            {"value", toWire(value)},
            {"owner", QString::fromUtf8(property.isValid() ? property.enclosingMetaObject()->className() : "")},
            {"writable", property.isWritable() || (object && object->dynamicPropertyNames().contains(key))}});
    }
    for (int i = 0; meta && i < meta->methodCount(); ++i) {
        const QMetaMethod method = meta->method(i);
        const bool isSignal = method.methodType() == QMetaMethod::Signal;
        if (!(isSignal && (method.attributes() & QMetaMethod::Cloned))) // one for each default argument
            methods.append(QCborMap{{"signature", QString::fromUtf8(method.methodSignature())},
                                    {"kind", int(method.methodType())},
                                    {"receivers", isSignal ? receiverCount(object, method) : 0}});
    }
    task.reply.insert(QLatin1String("value"),
                      QCborMap{{"classes", classes}, {"properties", properties}, {"methods", methods}});
    return Outcome::done();
});

} // namespace

Inspector::Inspector() {
    inspectorList().push_back(this);
}

const std::vector<const Inspector *> &inspectors() {
    return inspectorList();
}

void eachObject(QObject *root, const std::function<void(QObject *, int depth)> &visit) {
    QSet<QObject *> seen;
    const auto descend = [&](const auto &self, QObject *object, int depth) -> void {
        if (seen.contains(object) || object == &agentObjects())
            return;
        seen.insert(object);
        QObjectList below = object->children(); // a copy, as reading a QML property may create an object
        for (const Inspector *inspector : inspectors())
            below += inspector->orphansOf(object);
        visit(object, depth);
        for (QObject *child : below)
            self(self, child, depth + 1);
    };
    if (root)
        return descend(descend, root, 0);
    QObjectList starts;
    Walk walk{Rows::None, true};
    eachChild({}, walk, [&](const Element &window) {
        starts.append(window.object);
        return true;
    });
    for (QWindow *window : QGuiApplication::allWindows())
        starts.append(window);
    for (QObject *start : starts << qApp) {
        while (start->parent())
            start = start->parent();
        descend(descend, start, 0);
    }
}

Element elementStandingFor(QObject *object) {
    const Element e = elementFor(object);
    return e && e->subject(e) == object ? e : Element{&bareObjectAdapter, object};
}

bool isBareObject(const Element &e) {
    return e.adapter == &bareObjectAdapter;
}

} // namespace qtpw
