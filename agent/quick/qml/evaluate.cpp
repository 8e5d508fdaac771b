#include "quick/qml/evaluate.h"

#include "core/serve/task.h"

#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlError>
#include <QQmlExpression>
#include <QQuickView>

namespace qtpw::quick {
namespace {

// A QQuickView and a QQuickWidget's window come from C++, so their root object stands in for them.
QObject *scopeFor(QObject *subject) {
    const auto *window = qobject_cast<QQuickWindow *>(subject);
    if (!window || qmlContext(window))
        return subject;
    for (QQuickItem *item : window->contentItem()->childItems()) {
        if (qmlContext(item))
            return item;
    }
    return subject;
}

// An expression that blocks in a dialog answers with nothing.
Outcome eval(const Element &e, Task &task) {
    const QPointer<QObject> scope = scopeFor(e->subject(e));
    if (!scope || !qmlContext(scope))
        return Outcome::fail(QStringLiteral("it was not made by QML, so there is no context to evaluate in"));
    task.input.then([scope, &task] {
        QString error;
        task.answer(evaluate(scope, task.argument(0).toString(), &error));
        if (!error.isEmpty())
            task.failure = QStringLiteral("the expression failed: ") + error;
    });
    return Outcome::done();
}

const Operation evalOperation("eval", eval);

} // namespace

QVariant evaluate(QObject *scope, const QString &expression, QString *error) {
    QQmlExpression script(qmlContext(scope), scope, expression);
    const QVariant value = script.evaluate();
    if (script.hasError() && error)
        *error = script.error().description();
    return withoutScript(value);
}

QVariant withoutScript(const QVariant &value) {
    return value.userType() == qMetaTypeId<QJSValue>() ? value.value<QJSValue>().toVariant() : value;
}

} // namespace qtpw::quick
