// Operations for those who explore an app: how much of an element shows, its properties and its methods.
#include "core/app/activity.h"
#include "core/app/windows.h"
#include "core/model/family.h"
#include "core/model/refs.h"
#include "core/model/standstill.h"
#include "core/model/values.h"
#include "core/serve/task.h"

#include <QCborArray>
#include <QColor>
#include <QMetaMethod>
#include <QWindow>

#include <algorithm>

namespace qtpw {
namespace {

// The dimmer behind a modal popup keeps input out, but a person sees through it.
bool hidesFromSight(const Element &cover) {
    const QObject *object = cover ? cover->subject(cover) : nullptr;
    const QVariant color = object ? object->property("color") : QVariant();
    return cover && (color.userType() != QMetaType::QColor || color.value<QColor>().alpha() == 255);
}

// How many points of a grid over the area nothing covers. `windows` are those that may cover it, from the bottom up.
int clearPoints(const Element &e, const QRectF &area, const std::vector<QWindow *> &windows, int side, qreal inset) {
    const auto own = std::find(windows.begin(), windows.end(), topLevelOf(e->window(e)));
    const auto along = [&](int i) { return inset + (1 - 2 * inset) * i / (side - 1); };
    int clear = 0;
    for (int i = 0; i < side * side; ++i) {
        const QPointF point(area.x() + (area.width() - 1) * along(i % side),
                            area.y() + (area.height() - 1) * along(i / side));
        const auto holdsPoint = [&](const QWindow *window) { return QRectF(window->geometry()).contains(point); };
        clear += (own == windows.end() || std::none_of(own + 1, windows.end(), holdsPoint)) &&
                 !hidesFromSight(e->cover(e, point));
    }
    return clear;
}

// Past `limit`, it does not look for covers, and counts the element as unchecked.
int visibleShare(const Element &e, const std::vector<QWindow *> &windows, qint64 limit, int &unchecked) {
    constexpr int outOfView = -1, whole = 100, coarse = 3, fine = 10;
    if (!e || !e->window(e))
        return whole;
    const QRectF bounds = e->bounds(e), area = e->visibleBounds(e) & bounds;
    if (area.isEmpty())
        return bounds.isEmpty() && !(e->states(e) & Unrealized) ? whole : outOfView;
    qreal share = area.width() * area.height() / (bounds.width() * bounds.height());
    if (now() > limit)
        ++unchecked;
    else if (clearPoints(e, area, windows, coarse, 0.1) < coarse * coarse)
        share *= qreal(clearPoints(e, area, windows, fine, 0.05)) / (fine * fine);
    return share > 0 ? qMax(1, qRound(whole * share)) : 0;
}

// Args: whether other windows count as covers, then refs. Answers with the percentage of each element that shows, and
// with -1 for one that is scrolled out of view. Count: for how many there was no time to look for covers.
const Operation sharesOp("shares", [](Task &task) {
    const QCborArray args = task.field("args").toArray();
    const std::vector<QWindow *> windows = args.at(0).toBool() ? stackedWindows() : std::vector<QWindow *>();
    // A hit test passes all of an element's siblings, and a look must not freeze an app that has thousands.
    const qint64 limit = now() + 500'000;
    const Standstill standstill;
    int unchecked = 0;
    QCborArray shares;
    for (int i = 1; i < args.size(); ++i)
        shares.append(visibleShare(elementOf(int(args.at(i).toInteger())), windows, limit, unchecked));
    task.reply.insert(QLatin1String("count"), unchecked);
    task.reply.insert(QLatin1String("value"), shares);
    return Outcome::done();
});

// Answers with what the app's password fields hold, for Go to hide: any element may have a property that mirrors it.
const Operation passwordsOp("passwords", [](Task &task) {
    QStringList passwords;
    Walk walk{Rows::None, true};
    eachDescendant({}, walk, [&](const Element &e) {
        if (const QString contents = e->text(e, Text::Contents); !contents.isEmpty() && (e->states(e) & Secret))
            passwords.append(contents);
        return true;
    });
    task.answer(passwords);
    return Outcome::done();
});

// Reading an object or a list of them may create it, as with an item's anchors.
bool holdsObjects(const QObject *object, const QByteArray &name) {
    const int index = object ? object->metaObject()->indexOfProperty(name) : -1;
    const QByteArray type = index < 0 ? "" : object->metaObject()->property(index).typeName();
    return type.endsWith('*') || type.startsWith("QQmlListProperty");
}

QStringList dynamicNames(const QObject *object) {
    QStringList names;
    if (object)
        for (const QByteArray &name : object->dynamicPropertyNames())
            names.append(QString::fromUtf8(name));
    return names;
}

// Args: whether to read only the dynamic properties, then refs. Answers with a map for each element.
const Operation propertiesOp("properties", [](Task &task) {
    const QCborArray args = task.field("args").toArray();
    QCborArray all;
    for (int i = 1; i < args.size(); ++i) {
        QCborMap properties;
        const Element e = elementOf(int(args.at(i).toInteger()));
        const QStringList names = !e                    ? QStringList()
                                  : args.at(0).toBool() ? dynamicNames(e->subject(e))
                                                        : propertyNames(e);
        for (const QString &name : names) {
            const bool partOfPassword = name == QLatin1String("selectedText") && (e->states(e) & Secret);
            if (!partOfPassword && !name.startsWith(QLatin1String("_q_")) &&
                !holdsObjects(e->subject(e), name.toUtf8()))
                properties.insert(name, toWire(propertyOf(e, name.toUtf8()).value_or(QVariant())));
        }
        all.append(properties);
    }
    task.reply.insert(QLatin1String("value"), all);
    return Outcome::done();
});

// Answers with the slots and invokable methods, the most derived first: each a name, a result's type, and then a type
// and a name for each parameter.
const Operation methodsOp("methods", [](const Element &e, Task &task) {
    const QObject *object = e->subject(e);
    QCborArray methods;
    for (int i = object ? object->metaObject()->methodCount() : 0; i-- > QObject::staticMetaObject.methodCount();) {
        const QMetaMethod method = object->metaObject()->method(i);
        if (method.methodType() == QMetaMethod::Signal || method.name().startsWith("_q_"))
            continue;
        QCborArray words{QString::fromUtf8(method.name()), QString::fromUtf8(method.typeName())};
        for (int p = 0; p < method.parameterCount(); ++p) {
            words.append(QString::fromUtf8(method.parameterTypes().value(p)));
            words.append(QString::fromUtf8(method.parameterNames().value(p)));
        }
        methods.append(words);
    }
    task.reply.insert(QLatin1String("value"), methods);
    return Outcome::done();
});

const Operation animatingOp("animating", [](Task &task) {
    task.answer(mayBeMoving());
    return Outcome::done();
});

} // namespace
} // namespace qtpw
