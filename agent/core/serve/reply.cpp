#include "core/serve/reply.h"

#include "core/app/activity.h"
#include "core/picture/film.h"
#include "core/serve/client.h"

#include <string_view>

namespace qtpw {
namespace {

enum Status { StatusDone, StatusWaiting, StatusFailed, StatusActing };

Status statusOf(const Outcome &outcome) {
    return outcome.ok() ? StatusDone : outcome.kind == Outcome::Fail ? StatusFailed : StatusWaiting;
}

QCborMap withReason(QCborMap fields, const Outcome &outcome) {
    if (outcome.reason != Reason::None)
        fields.insert(QLatin1String("reason"), int(outcome.reason));
    if (!outcome.detail.isEmpty())
        fields.insert(QLatin1String("detail"), outcome.detail);
    return fields;
}

} // namespace

Reply::Reply(Task &task, const Outcome &outcome, const QByteArray &culprit)
    : Reply(task, statusOf(outcome), withReason(task.reply, outcome), culprit) {}

Reply::Reply(Task &task, int status, QCborMap fields, const QByteArray &culprit) : task_(task) {
    frame_.reserve(512);
    frame_.append(4, '\0');
    Encoder out(frame_);
    out.openMap().key("status").number(status);
    if (!fields.isEmpty()) {
        Q_ASSERT(fields.size() < 24); // so that the map's own header is one byte
        out.raw(fields.toCborValue().toCbor().mid(1));
    }
    if (task.nodes.size())
        task.nodes.encode(out.key("nodes"));
    if (!culprit.isEmpty())
        out.key("culprit").raw(culprit);
    digest_ = quint64(std::hash<std::string_view>()({frame_.constData(), size_t(frame_.size())})) >> 1 | 1;
}

void Reply::send() {
    Encoder(frame_).key("digest").number(qint64(digest_)).key("id").number(task_.field("id").toInteger());
    Encoder(frame_).key("clock").number(now());
    Film::append(task_, frame_);
    const bool attached = !task_.attachment.isEmpty();
    Encoder(attached ? task_.attachment : frame_).close();
    task_.client->send(std::move(frame_), std::exchange(task_.attachment, {}));
    // Pixels overfill the socket, and the app may crash or freeze before its event loop could send the rest.
    if (task_.filmed || attached)
        task_.client->drain();
}

void sendActing(Task &task) {
    Reply(task, StatusActing, task.reply, {}).send();
}

QByteArray describeCulprit(const Element &culprit) {
    QByteArray bytes;
    if (culprit) {
        Nodes nodes;
        nodes.add(culprit, Nodes::Identity);
        Encoder out(bytes);
        nodes.encode(out);
    }
    return bytes;
}

} // namespace qtpw
