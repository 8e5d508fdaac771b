// Keeps each of a person's inputs back until Go has looked at the app as the person saw it.
#include "core/app/activity.h"
#include "core/app/windows.h"
#include "core/model/family.h"
#include "core/model/refs.h"
#include "core/record/happening.h"
#include "core/record/outline.h"
#include "core/serve/client.h"
#include "core/serve/dispatcher.h"

#include <QCoreApplication>
#include <QSet>
#include <QtGui/qevent.h>

namespace qtpw {
namespace {

// It belongs to a client, and so leaves the app when that does.
class Recorder : public QObject {
public:
    static Recorder &of(Client &client) {
        for (QObject *child : client.belongings.children())
            if (auto *recorder = dynamic_cast<Recorder *>(child))
                return *recorder;
        return *new Recorder(client);
    }

    ~Recorder() override {
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs, hadOwnDialogs_);
        delete outline_;
    }

    // Lets the input go that Go has dealt with, and returns one that it has not seen; else an empty map.
    QCborMap exchange(qint64 dealtWith, bool withhold, bool picking) {
        answering_ = true;
        picking_ = picking;
        if (!picking)
            delete outline_;
        if (dealtWith == count_ && !held_.isEmpty()) {
            held_ = {};
            withhold_ = withhold;
        }
        return held_;
    }

    void outline(const Element &e, const QString &caption) {
        QMetaObject::invokeMethod(
            this,
            [this, caption, target = Handle(e)] {
                const Element element = target.get();
                QWindow *window = element && picking_ ? element->window(element) : nullptr;
                if (!window)
                    return;
                if (!outline_)
                    outline_ = new Outline;
                outline_->surround(element->visibleBounds(element).toRect(), caption, topLevelOf(window));
            },
            Qt::QueuedConnection);
    }

private:
    explicit Recorder(Client &client) : QObject(&client.belongings), client_(client) {
        // The desktop's own dialogs are outside the app, where nothing can be recorded.
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        qApp->installEventFilter(this);
    }

    bool eventFilter(QObject *receiver, QEvent *event) override {
        if (deliveringInput() || !held_.isEmpty() || (event->type() == QEvent::MouseMove && !picking_))
            return false;
        if (isRealWindow(receiver) && event->spontaneous())
            if (const std::optional<bool> withheld = sequel(event))
                return *withheld;
        const QCborMap input = describeInput(receiver, event);
        const QPointer<Recorder> alive(this);
        const bool withheld = !input.isEmpty() && ask(input);
        if (alive && !input.isEmpty())
            remember(event, withheld);
        if (withheld)
            event->setAccepted(event->type() != QEvent::Close); // an accepted override sets off no shortcut
        return withheld;
    }

    // For an event that only completes an earlier one, says whether that was withheld.
    std::optional<bool> sequel(QEvent *event) {
        switch (event->type()) {
        case QEvent::KeyPress:
            if (std::exchange(overridden_, {}) != keyOf(event))
                return std::nullopt;
            return withheldKeys_.contains(static_cast<QKeyEvent *>(event)->key());
        case QEvent::KeyRelease:
            return withheldKeys_.remove(static_cast<QKeyEvent *>(event)->key());
        case QEvent::MouseButtonDblClick:
        case QEvent::MouseButtonRelease:
            if (!withheldPress_)
                return std::nullopt;
            withheldPress_ = event->type() == QEvent::MouseButtonDblClick;
            return true;
        default:
            return std::nullopt;
        }
    }

    void remember(QEvent *event, bool withheld) {
        if (event->type() == QEvent::MouseButtonPress)
            withheldPress_ = withheld;
        if (event->type() == QEvent::ShortcutOverride)
            overridden_ = keyOf(event);
        if (withheld && (event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress))
            withheldKeys_.insert(static_cast<QKeyEvent *>(event)->key());
    }

    static std::pair<int, quint64> keyOf(QEvent *event) {
        const auto *key = static_cast<QKeyEvent *>(event);
        return {key->key(), key->timestamp()};
    }

    // Serves Go until it has dealt with the input, and says whether to withhold that from the app. A qtpw that is
    // stopped delays the app once, and learns from the count what it has missed.
    bool ask(const QCborMap &input) {
        constexpr qint64 patience = 3'000'000; // microseconds
        constexpr int flushEvery = 2;          // milliseconds
        ++count_;
        if (!answering_)
            return false;
        held_ = input;
        held_.insert(QLatin1String("number"), count_);
        const std::shared_ptr<Client> client = client_.shared_from_this(); // once that closes, `this` is gone
        dispatcher().serveNow(*client);
        for (qint64 heard = now(); client->isOpen() && !held_.isEmpty();) {
            if (client->awaitData(flushEvery)) {
                client->receive();
                dispatcher().serveNow(*client);
                heard = now();
            } else if (now() - heard > patience) {
                held_ = {};
                return answering_ = false;
            }
            client->flush();
        }
        return client->isOpen() && withhold_;
    }

    Client &client_;
    const bool hadOwnDialogs_ = QCoreApplication::testAttribute(Qt::AA_DontUseNativeDialogs);
    QCborMap held_;
    qint64 count_ = 0;
    bool answering_ = true, picking_ = false, withhold_ = false, withheldPress_ = false;
    std::pair<int, quint64> overridden_;
    QSet<int> withheldKeys_;
    QPointer<Outline> outline_;
};

// Starts to record, and answers with the input that is being kept back. Args: the number of the last one that Go has
// dealt with, whether to withhold that from the app, and whether moves of the pointer are wanted too.
const Operation inputOp("input", [](Task &task) {
    Recorder &recorder = Recorder::of(*task.client);
    task.reply.insert(QLatin1String("value"), recorder.exchange(task.argument(0).toLongLong(),
                                                                task.argument(1).toBool(), task.argument(2).toBool()));
    return Outcome::done();
});

// Args: the ref of the element to outline while moves are wanted, and a caption.
const Operation outlineOp("outline", [](Task &task) {
    Recorder::of(*task.client).outline(elementOf(task.argument(0).toInt()), task.argument(1).toString());
    return Outcome::done();
});

// Describes the entry or the button whose open menu has this ref (Args); nothing for a context menu.
const Operation openerOp("opener", [](Task &task) {
    const Element menu = elementOf(task.argument(0).toInt());
    const auto search = [&](const Element &e) {
        if (!menu || !(e->states(e) & Expanded) || e->submenu(e) != menu)
            return true;
        task.nodes.add(e, Nodes::Identity);
        return false;
    };
    Walk walk;
    eachDescendant({}, walk, search);
    return Outcome::done();
});

// Describes the nearest of an element and its ancestors that is of one of some types. Args: its ref, and the types.
const Operation nearestOp("nearest", [](Task &task) {
    const QStringList types = task.argument(1).toStringList();
    for (Element e = elementOf(task.argument(0).toInt()); e && !task.nodes.size(); e = e->parent(e))
        if (std::any_of(types.begin(), types.end(), [&](const QString &type) { return e->isType(e, type.toUtf8()); }))
            task.nodes.add(e, 0);
    return Outcome::done();
});

} // namespace
} // namespace qtpw
