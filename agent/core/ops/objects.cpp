// Operations on an element's QObject: properties, methods and signals.
// One that does not know a name fails, and answers with the names that there are.
#include "core/model/values.h"
#include "core/serve/client.h"
#include "core/serve/task.h"

#include <QCborArray>
#include <QCoreApplication>
#include <QMetaMethod>

#include <mutex>

namespace qtpw {
namespace {

Outcome unknownName(Task &task, const char *kind, const QStringList &known) {
    task.answer(known);
    return Outcome::fail(QStringLiteral("it has no %1 \"%2\"").arg(QLatin1String(kind), task.argument(0).toString()));
}

// The methods with this name or signature, the most derived first. `names` gets all that there are.
std::vector<QMetaMethod> methodsNamed(const QObject *object, const QByteArray &name, bool signalsOnly,
                                      QStringList &names) {
    std::vector<QMetaMethod> methods;
    const QByteArray signature = QMetaObject::normalizedSignature(name.constData());
    for (int i = object ? object->metaObject()->methodCount() - 1 : -1; i >= 0; --i) {
        const QMetaMethod method = object->metaObject()->method(i);
        if (signalsOnly && method.methodType() != QMetaMethod::Signal)
            continue;
        names.append(QString::fromLatin1(method.name()));
        if (method.name() == name || method.methodSignature() == signature)
            methods.push_back(method);
    }
    return methods;
}

QVariant variantAt(int type, const void *data) {
    if (type == QMetaType::QVariant)
        return data ? *static_cast<const QVariant *>(data) : QVariant();
    if (type == QMetaType::UnknownType || type == QMetaType::Void)
        return {};
#if QT_VERSION_MAJOR >= 6
    return QVariant(QMetaType(type), data);
#else
    return QVariant(type, data);
#endif
}

void *storageOf(QVariant &value, int type) {
    return type == QMetaType::QVariant ? &value : value.isValid() ? value.data() : nullptr;
}

const Operation propertyOp("property", [](const Element &e, Task &task) {
    const std::optional<QVariant> value = propertyOf(e, task.argument(0).toString().toUtf8());
    if (!value)
        return unknownName(task, "property", propertyNames(e));
    task.answer(*value);
    return Outcome::done();
});

// Answers whether the object took the value.
const Operation setPropertyOp("setProperty", [](const Element &e, Task &task) {
    const QByteArray name = task.argument(0).toString().toUtf8();
    const QPointer<QObject> object = e->subject(e);
    if (!propertyOf(e, name))
        return unknownName(task, "property", propertyNames(e));
    const QMetaProperty property =
        object ? object->metaObject()->property(object->metaObject()->indexOfProperty(name)) : QMetaProperty();
    if (property.isValid() ? !property.isWritable() : !object || !object->dynamicPropertyNames().contains(name))
        return Outcome::fail(QStringLiteral("its property \"%1\" is read-only").arg(QString::fromUtf8(name)));
    QVariant value = task.argument(1);
    if (property.isValid() && !property.isEnumType() && !convertTo(value, property.userType()))
        return Outcome::fail(QStringLiteral("its property \"%1\" is of type %2, which that value does not fit")
                                 .arg(QString::fromUtf8(name), QLatin1String(property.typeName())));
    task.input.then([=, &task] { task.answer(object->setProperty(name, value) || !property.isValid()); });
    return Outcome::done();
});

// Args: the method, then its arguments. A method that blocks in a dialog answers with nothing.
const Operation callOp("call", [](const Element &e, Task &task) {
    const QPointer<QObject> object = e->subject(e);
    QStringList names, signatures;
    const std::vector<QMetaMethod> methods = methodsNamed(object, task.argument(0).toString().toUtf8(), false, names);
    if (methods.empty())
        return unknownName(task, "method", names);
    for (const QMetaMethod &method : methods) {
        signatures.append(QString::fromLatin1(method.methodSignature()));
        QVariantList values = fromWire(task.field("args")).toList();
        bool fits = values.size() == method.parameterCount() + 1;
        for (int i = 0; fits && i < method.parameterCount(); ++i)
            fits = convertTo(values[i + 1], method.parameterType(i));
        if (!fits)
            continue;
        values[0] = variantAt(method.returnType(), nullptr);
        task.input.then([=, &task]() mutable {
            std::vector<void *> storage{storageOf(values[0], method.returnType())};
            for (int i = 0; i < method.parameterCount(); ++i)
                storage.push_back(storageOf(values[i + 1], method.parameterType(i)));
            QMetaObject::metacall(object, QMetaObject::InvokeMetaMethod, method.methodIndex(), storage.data());
            task.answer(values[0]);
        });
        return Outcome::done();
    }
    return Outcome::fail(QStringLiteral("the arguments do not fit %1").arg(signatures.join(QLatin1String(" or "))));
});

// Notes a signal's emissions, from any thread, through a slot that exists only as an index.
class Spy : public QObject {
public:
    Spy(QObject *sender, const QMetaMethod &signal, QObject *parent) : QObject(parent), signal_(signal) {
        QMetaObject::connect(sender, signal.methodIndex(), this, staticMetaObject.methodCount(), Qt::DirectConnection);
    }

    int qt_metacall(QMetaObject::Call call, int id, void **arguments) override {
        id = QObject::qt_metacall(call, id, arguments);
        if (id != 0 || call != QMetaObject::InvokeMetaMethod)
            return id;
        QCborArray values;
        for (int i = 0; i < signal_.parameterCount(); ++i)
            values.append(toWire(variantAt(signal_.parameterType(i), arguments[i + 1])));
        const std::lock_guard lock(mutex);
        if (++count <= mostKept)
            calls.append(values);
        return -1;
    }

    static constexpr qint64 mostKept = 100'000;
    std::mutex mutex;
    qint64 count = 0;
    QCborArray calls;

private:
    const QMetaMethod signal_;
};

// Answers with the spy's name.
const Operation spyOp("spy", [](const Element &e, Task &task) {
    QStringList names;
    const std::vector<QMetaMethod> found =
        methodsNamed(e->subject(e), task.argument(0).toString().toUtf8(), true, names);
    if (found.empty())
        return unknownName(task, "signal", names);
    const auto fullest = std::max_element(found.begin(), found.end(),
                                          [](auto &a, auto &b) { return a.parameterCount() < b.parameterCount(); });
    static int spies = 0;
    auto *spy = new Spy(e->subject(e), *fullest, &task.client->belongings);
    spy->setObjectName(QStringLiteral("spy-%1-%2").arg(QCoreApplication::applicationPid()).arg(++spies));
    task.answer(spy->objectName());
    return Outcome::done();
});

// Args: the spy's name, and whether to answer with the calls as well as count them.
const Operation spiedOp("spied", [](Task &task) {
    auto *spy = static_cast<Spy *>(task.client->belongings.findChild<QObject *>(task.argument(0).toString()));
    if (!spy)
        return Outcome::fail(QStringLiteral("the spy belongs to an earlier run of the app"));
    const std::lock_guard lock(spy->mutex);
    task.reply.insert(QLatin1String("count"), spy->count);
    if (task.argument(1).toBool())
        task.reply.insert(QLatin1String("value"), spy->calls);
    return Outcome::done();
});

} // namespace
} // namespace qtpw
