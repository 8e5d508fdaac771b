#include "core/picture/film.h"

#include "core/app/activity.h"
#include "core/app/messages.h"
#include "core/app/private.h"
#include "core/app/windows.h"
#include "core/model/family.h"
#include "core/picture/changes.h"
#include "core/serve/client.h"

#include <QGuiApplication>
#include <QPainter>
#include <QStyleHints>

namespace qtpw {
namespace {

constexpr int mostNodesInShot = 3000, mostNodesAtEnd = 20'000;

bool mayShowPassword(const Element &field) {
    constexpr int echoOnEdit = 3; // in widgets and in Quick
    if (field->text(field, Text::Contents).isEmpty())
        return false;
    if (!(field->states(field) & Secret))
        return true;
    const QObject *editor = field->editor(field);
    return editor &&
           (editor->property("echoMode").toInt() == echoOnEdit || editor->property("passwordMaskDelay").toInt() > 0 ||
            QGuiApplication::styleHints()->passwordMaskDelay() > 0);
}

// Asks for nothing but what rides on its reply, whatever that costs: for a failure, and for the end of a test.
const Operation filmOp("film", [](Task &) { return Outcome::done(); });

} // namespace

bool Allowance::spend(bool urgent, const std::function<void()> &job) {
    constexpr qint64 quick = 250, burst = 500'000; // microseconds
    constexpr int share = 10;
    const qint64 start = now();
    credit_ = creditedAt_ ? qMin(burst, credit_ + (start - creditedAt_) / share) : burst;
    creditedAt_ = start;
    if (credit_ < 0 && lastCost_ > 4 * quick && !urgent)
        return false;
    job();
    lastCost_ = now() - start;
    credit_ -= qMax<qint64>(0, lastCost_ - quick);
    return true;
}

void Film::open(Task &task) {
    const qint64 expected = task.field("film").toInteger();
    if (!expected || std::exchange(task.filmed, true))
        return;
    std::shared_ptr<Film> &film = task.client->film;
    // Go skips a reply that comes too late, and changes make no sense to it after that.
    if (!film || film->repliesSent_ + 1 != expected) {
        const auto fresh = std::make_shared<Film>();
        fresh->repliesSent_ = expected - 1;
        fresh->messagesSent_ = film ? film->messagesSent_ : 0;
        fresh->passwordFields_ = film ? film->passwordFields_ : std::vector<Handle>();
        film = fresh;
    }
    film->notePasswordField();
    film->shoot(true, task.op == "film");
}

bool Film::catchUp(Task &task) {
    Film *film = task.filmed ? task.client->film.get() : nullptr;
    if (!film || film->eventsAtShot_ == eventCount())
        return false;
    film->notePasswordField();
    film->shoot(false, false);
    return true;
}

void Film::append(Task &task, QByteArray &reply) {
    Film *film = task.filmed ? task.client->film.get() : nullptr;
    if (!film)
        return;
    film->notePasswordField();
    if (!task.disturbed && task.input.empty())
        film->shoot(false, false);
    const QCborArray messages = messagesSince(film->messagesSent_);
    if (!film->shotCount_ && messages.isEmpty())
        return;
    ++film->repliesSent_;
    Encoder out(reply);
    out.key("film").map(2).key("shots").array(std::exchange(film->shotCount_, 0)).raw(std::exchange(film->shots_, {}));
    out.key("messages").raw(messages.toCborValue().toCbor());
}

void Film::shoot(bool opening, bool urgent) {
    const bool wasStale = stalePixels_ || staleTree_;
    if (eventsAtShot_ == eventCount() && !wasStale && !urgent)
        return;
    QByteArray shot;
    bool changed = false;
    const bool pixelsDone = forPixels_.spend(urgent, [&] {
        drawWindows();
        if (urgent || pixelsAt_ != paintCount()) {
            changed |= addWindows(shot);
            pixelsAt_ = paintCount();
        }
    });
    const bool treeIsNew = treeAt_ == 0;
    const bool treeDone = (treeAt_ == paintCount() && !urgent) || forTree_.spend(urgent, [&] {
        changed |= addTree(shot, urgent ? mostNodesAtEnd : mostNodesInShot);
        treeAt_ = paintCount();
    });
    eventsAtShot_ = eventCount();
    changed |= std::exchange(stalePixels_, !pixelsDone) == pixelsDone;
    changed |= std::exchange(staleTree_, !treeDone) == treeDone;
    if (!changed && !treeIsNew)
        return;
    ++shotCount_;
    Encoder out(shots_);
    out.openMap().raw(shot).key("clock").number(now()).key("opening").flag(opening).key("fresh").flag(treeIsNew);
    out.key("stalePixels").flag(stalePixels_).key("staleTree").flag(staleTree_).close();
}

bool Film::addWindows(QByteArray &shot) {
    std::vector<Surface> all = surfaces();
    std::vector<Known> earlier = std::exchange(windows_, {});
    bool changed = all.size() != earlier.size();
    Encoder out(shot);
    out.key("windows").array(all.size());
    for (Surface &surface : all) {
        coverPasswords(surface);
        const auto same = std::find_if(earlier.begin(), earlier.end(), [&](const Known &known) {
            return known.window && known.window == surface.window;
        });
        Known known = same == earlier.end() ? Known{surface.window, ++lastId_, {}, {}} : std::move(*same);
        const QRect damage = internals::damageSince(surface.window, surface.image, known.damageMark);
        const std::vector<QRect> patches = copyChanges(surface.image, surface.size, damage, known.image);
        changed |= !patches.empty() || known.box != surface.box || size_t(same - earlier.begin()) != windows_.size();
        known.box = surface.box;
        surface.encode(out, known.id, patches);
        windows_.push_back(std::move(known));
    }
    return changed;
}

bool Film::addTree(QByteArray &shot, int most) {
    spareTree_.clear();
    spareTree_.addTree({}, Nodes::WithValue | Nodes::Identity | Nodes::Box | Nodes::Texts | Nodes::Layout, 200, most);
    std::swap(tree_, spareTree_);
    const std::vector<Splice> splices = changesBetween(spareTree_, tree_);
    Encoder out(shot);
    out.key("tree").array(splices.size());
    for (const Splice &splice : splices) {
        out.map(3).key("at").number(splice.at).key("drop").number(splice.drop).key("nodes").array(size_t(splice.add));
        for (int i = splice.at; i < splice.at + splice.add; ++i)
            out.raw(tree_.encoded(i));
    }
    return !splices.empty();
}

// A field that took a password may come to show it: while it is edited, for a moment after each key, or at the press of
// a button beside it.
void Film::coverPasswords(Surface &surface) const {
    for (const Handle &handle : passwordFields_) {
        const Element field = handle.get();
        if (!field || (field->states(field) & Hidden) || !mayShowPassword(field))
            continue;
        const QWindow *window = field->window(field);
        if (window != surface.window && topLevelOf(field->window(field)) != surface.window)
            continue;
        surface.image = surface.image.copy(QRect({}, surface.size));
        surface.image.setDevicePixelRatio(qreal(surface.size.width()) / surface.box.width());
        QPainter(&surface.image).fillRect(field->visibleBounds(field).translated(-surface.box.topLeft()), Qt::gray);
    }
}

void Film::notePasswordField() {
    const Element focus = elementFor(QGuiApplication::focusObject());
    if (!focus || !(focus->states(focus) & Secret))
        return;
    const auto goes = [&](const Handle &field) { return !field.get() || field.get() == focus; };
    passwordFields_.erase(std::remove_if(passwordFields_.begin(), passwordFields_.end(), goes), passwordFields_.end());
    passwordFields_.emplace_back(focus);
}

} // namespace qtpw
