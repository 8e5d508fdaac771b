// What Qt Quick's items tell an inspection.
#include "core/inspect/inspector.h"

#include "core/model/text.h"
#include "quick/items/tree.h"
#include "quick/scene/geometry.h"

#include <QQmlEngine>
#include <QQmlInfo>

namespace qtpw::quick {
namespace {

// The Text that an item is, or that it has as its label.
QQuickItem *textShownBy(QQuickItem *item, const Element &e, int depth) {
    if (kindOf(item) == Kind::Text || kindOf(item) == Kind::Placeholder)
        return string(item, "text").isEmpty() ? nullptr : item;
    for (QQuickItem *child : depth > 0 ? item->childItems() : QList<QQuickItem *>())
        if (QQuickItem *text = child->isVisible() && elementOf(child) == e ? textShownBy(child, e, depth - 1) : nullptr)
            return text;
    return nullptr;
}

// Where a Text draws, which may be well inside its bounds or beyond them.
QRectF inkOf(const QQuickItem *text) {
    const QRectF room =
        QRectF(QPointF(), text->size()) - QMarginsF(number(text, "leftPadding"), number(text, "topPadding"),
                                                    number(text, "rightPadding"), number(text, "bottomPadding"));
    const QSizeF size(number(text, "contentWidth"), number(text, "contentHeight"));
    const int align = integer(text, "effectiveHorizontalAlignment") | integer(text, "verticalAlignment");
    const auto share = [&](int end, int centre) { return align & end ? 1 : align & centre ? 0.5 : 0; };
    const QPointF offset((room.width() - size.width()) * share(Qt::AlignRight, Qt::AlignHCenter),
                         (room.height() - size.height()) * share(Qt::AlignBottom, Qt::AlignVCenter));
    return onScreen(text, {room.topLeft() + offset, size});
}

// The window in which the keys of a Shortcut or an Action work.
QObject *windowAbove(QObject *object) {
    for (; object; object = object->parent())
        if (const auto *item = qobject_cast<QQuickItem *>(object); item || object->isWindowType())
            return item ? item->window() : object;
    return nullptr;
}

QString capturedWarning;

class QuickInspector final : public Inspector {
    void addFacts(const Element &e, QVariantMap &facts) const override {
        constexpr int labelDepth = 3;
        auto *item = qobject_cast<QQuickItem *>(e->subject(e));
        if (!item)
            return;
        facts.insert("clips", item->clip());
        facts.insert("scrolls", isFlickable(kindOf(item)) || containerOf(item));
        facts.insert("turned", item->rotation() != 0);
        facts.insert("model", QVariant::fromValue(objectIn(item, "model")));
        if (const QQuickItem *text = textShownBy(item, e, labelDepth)) {
            facts.insert("elided", flag(text, "truncated"));
            facts.insert("ink", inkOf(text));
        }
    }

    void addCommands(QObject *object, std::vector<Command> &commands) const override {
        if (object->inherits("QQuickShortcut")) {
            const QVariantList keys = read(object, "sequences").toList() << read(object, "sequence");
            commands.push_back({object, windowAbove(object), {}, {}, keys, integer(object, "context")});
        } else if (object->inherits("QQuickAction")) {
            const QString text = withoutMnemonic(string(object, "text")).replace(u'&', "&&");
            commands.push_back({object, windowAbove(object), {}, text, read(object, "shortcut")});
        } else if (kindOf(object) == Kind::Menu || kindOf(object) == Kind::MenuBar) {
            for (int i = 0; i < integer(object, "count"); ++i) {
                QQuickItem *entry = itemFrom(object, "itemAt", i);
                QObject *action = objectIn(entry, "action");
                if (isButton(kindOf(entry)))
                    commands.push_back({action ? action : entry, object, elementOf(entry), string(entry, "text"),
                                        read(action, "shortcut"), Qt::WindowShortcut,
                                        objectIn(entry, kindOf(entry) == Kind::MenuBarItem ? "menu" : "subMenu")});
            }
        } else if (const Kind kind = kindOf(object);
                   isButton(kind) && kind != Kind::MenuItem && kind != Kind::MenuBarItem) {
            commands.push_back({object,
                                object,
                                elementOf(static_cast<QQuickItem *>(object)),
                                string(object, "text"),
                                {},
                                Qt::WindowShortcut,
                                nullptr,
                                true});
        }
    }

    QObjectList orphansOf(QObject *object) const override {
        QObjectList orphans;
        const auto *item = qobject_cast<QQuickItem *>(object);
        for (QQuickItem *child : item ? item->childItems() : QList<QQuickItem *>())
            if (!child->parent()) // as a Repeater's delegate
                orphans.append(child);
        return orphans;
    }

    // Only a warning tells where in its file an object was made, so one is raised where nobody else hears it.
    QString originOf(QObject *object) const override {
        if (!qmlEngine(object))
            return {};
        const QSignalBlocker quiet(qmlEngine(object));
        static thread_local bool capturing = false;
        static QtMessageHandler previous = nullptr;
        capturing = true;
        previous = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &text) {
            if (capturing)
                capturedWarning = text;
            else if (previous)
                previous(type, context, text);
        });
        qmlWarning(object) << "?";
        qInstallMessageHandler(previous);
        capturing = false;
        const QString warning = std::exchange(capturedWarning, {});
        return warning.left(warning.lastIndexOf(QLatin1String(": ?")));
    }
};

const QuickInspector quickInspector;

} // namespace
} // namespace qtpw::quick
