// An object's id and type, as its QML file spells them.
#pragma once

#include <QObject>

namespace qtpw::quick {

// Whether it is declared in one of Qt's own files, such as a style's.
bool isQtsOwn(const QObject *object);

// The best of its objectName, its action's objectName, its QML id and its action's QML id.
QString idOf(QObject *object);
bool goesBy(QObject *object, const QString &id);

// "Button" for Button.qml, "Rectangle" for QQuickRectangle, and the class's name for the app's own C++.
QString typeNameOf(const QObject *object);
// Whether that is the QML or C++ name of its type, or of one that it derives from.
bool inheritsType(const QObject *object, const QByteArray &name);

} // namespace qtpw::quick
