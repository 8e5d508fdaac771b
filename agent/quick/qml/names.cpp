#include "quick/qml/names.h"

#include "quick/qml/types.h"

#include <QHash>
#include <QQmlContext>
#include <QQmlEngine>

#include <string_view>

namespace qtpw::quick {
namespace {

QObject *actionOf(const QObject *object) {
    return isButton(kindOf(object)) ? objectIn(object, "action") : nullptr;
}

// Qt 6 also names an object after any property of its file's root that holds it, such as contentItem.
bool isBuiltInProperty(const QQmlContext *context, const QString &name) {
    const QObject *root = QT_VERSION_MAJOR >= 6 ? context->contextObject() : nullptr;
    if (!root)
        return false;
    const QMetaObject *meta = root->metaObject();
    while (typeOf(root).className != meta->className())
        meta = meta->superClass();
    return meta->indexOfProperty(name.toUtf8().constData()) >= 0;
}

QString qmlIdOf(QObject *object) {
    const QQmlContext *context = qmlContext(object);
    if (!context || !context->isValid())
        return {};
    const QString name = context->nameForObject(object);
    // The ids inside Qt's own styles and dialogs differ from one to the next, and would clash with the app's.
    return name.isEmpty() || isBuiltInProperty(context, name) || isQtsOwn(object) ? QString() : name;
}

// An object that has no id never gets one, and finding that out reads every property of its file's root.
QString shownQmlIdOf(QObject *object) {
    constexpr int mostKept = 20'000;
    static auto &nameless = *new QHash<const QObject *, QPointer<QObject>>;
    if (nameless.value(object) == object)
        return {};
    const QString id = qmlIdOf(object);
    if (nameless.size() >= mostKept)
        nameless.clear();
    if (id.isEmpty())
        nameless.insert(object, object);
    return id;
}

bool hasQmlId(QObject *object, const QString &id) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 2, 0)
    // nameForObject reads every property of the file's root, which is far too slow for a search.
    const QQmlContext *context = qmlContext(object);
    if (!context || !context->isValid() || context->objectForName(id) != object)
        return false;
#endif
    return qmlIdOf(object) == id;
}

// Empty for the class that QML derives for one object with properties of its own.
std::string_view qmlNameOf(std::string_view className) {
    if (const size_t suffix = className.find("_QMLTYPE_"); suffix != className.npos)
        return className.substr(0, suffix);
    if (className.find("_QML_") != className.npos)
        return {};
    constexpr std::string_view prefix = "QQuick";
    if (className.substr(0, prefix.size()) == prefix)
        className.remove_prefix(prefix.size());
    return className == "WindowQmlImpl" ? "Window" : className;
}

} // namespace

bool isQtsOwn(const QObject *object) {
    const QQmlContext *context = qmlContext(object);
    return context && context->baseUrl().path().contains(QLatin1String("/QtQuick/"));
}

QString idOf(QObject *object) {
    if (!object->objectName().isEmpty())
        return object->objectName();
    QObject *action = actionOf(object);
    if (action && !action->objectName().isEmpty())
        return action->objectName();
    const QString id = shownQmlIdOf(object);
    return id.isEmpty() && action ? shownQmlIdOf(action) : id;
}

bool goesBy(QObject *object, const QString &id) {
    if (object->objectName() == id || hasQmlId(object, id))
        return true;
    QObject *action = actionOf(object);
    return action && goesBy(action, id);
}

QString typeNameOf(const QObject *object) {
    for (const QMetaObject *meta = object->metaObject();; meta = meta->superClass()) {
        if (const std::string_view name = qmlNameOf(meta->className()); !name.empty())
            return QString::fromUtf8(name.data(), int(name.size()));
    }
}

bool inheritsType(const QObject *object, const QByteArray &name) {
    const std::string_view wanted(name.constData(), size_t(name.size()));
    for (const QMetaObject *meta = object->metaObject(); meta; meta = meta->superClass()) {
        if (wanted == meta->className() || wanted == qmlNameOf(meta->className()))
            return true;
    }
    return false;
}

} // namespace qtpw::quick
