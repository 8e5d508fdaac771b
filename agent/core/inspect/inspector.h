// What the modules tell an inspection. They only report facts; Go judges them (package inspect).
#pragma once

#include "core/model/adapter.h"

#include <QCborArray>
#include <QCborMap>

#include <functional>

namespace qtpw {

// A way to trigger something by a menu or by keys (inspect.Command).
struct Command {
    QObject *source;      // the action, shortcut or control
    QObject *holder;      // the menu or control that offers it, or the window where its keys work; may be null
    Element element = {}; // what shows it, if anything does
    QString text = {};    // with its mnemonic
    QVariant keys = {};   // a key sequence, its text, a standard key, or a list of these
    int context = Qt::WindowShortcut;
    QObject *menu = nullptr; // that it opens
    bool onlyMnemonic = false;
};

// A module's inspector ignores the objects of other families. A static one declares itself.
class QTPW_API Inspector {
public:
    Inspector();
    virtual ~Inspector() = default;

    // Adds what it knows of an element's layout (inspect.Facts).
    virtual void addFacts(const Element &e, QVariantMap &facts) const = 0;
    virtual void addCommands(QObject *object, std::vector<Command> &commands) const = 0;
    // The objects that stand below this one without having a parent.
    virtual QObjectList orphansOf(QObject *) const { return {}; }
    // How Qt's warnings about the object begin; else empty.
    virtual QString originOf(QObject *) const { return {}; }
};

const std::vector<const Inspector *> &inspectors();

// Visits an object and all below it, or all that can be reached from the app and its windows for a null one.
void eachObject(QObject *root, const std::function<void(QObject *, int depth)> &visit);
// The element that this very object is, or else one that stands for it and never shows.
Element elementStandingFor(QObject *object);
// Whether that element is only a stand-in.
bool isBareObject(const Element &e);
// An object's address, by which Qt's warnings name it.
inline qint64 addressOf(const QObject *object) {
    return qint64(reinterpret_cast<quintptr>(object));
}

} // namespace qtpw
