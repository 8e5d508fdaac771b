#include "core/serve/reply.h"

#include "core/picture/film.h"
#include "core/serve/client.h"

#include <QtEndian>

#include <string_view>

namespace qtpw {
namespace {

enum Status { StatusDone, StatusWaiting, StatusFailed, StatusActing };

// The reply is a CBOR map of open length, so that parts which are already encoded can be put into it.
void appendKey(QByteArray &frame, std::string_view key) {
    frame.append(char(0x60 + key.size())).append(key.data(), int(key.size()));
}

void appendNumber(QByteArray &frame, std::string_view key, quint64 number) {
    appendKey(frame, key);
    number = qToBigEndian(number);
    frame.append('\x1b').append(reinterpret_cast<const char *>(&number), sizeof number);
}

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
    frame_.reserve(256);
    frame_.append(4, '\0').append('\xbf');
    appendNumber(frame_, "status", quint64(status));
    if (!fields.isEmpty()) {
        Q_ASSERT(fields.size() < 24); // so that the map's own header is one byte
        frame_.append(fields.toCborValue().toCbor().mid(1));
    }
    if (task.nodes.size()) {
        appendKey(frame_, "nodes");
        task.nodes.appendTo(frame_);
    }
    if (!culprit.isEmpty()) {
        appendKey(frame_, "culprit");
        frame_.append(culprit);
    }
    digest_ = quint64(std::hash<std::string_view>()({frame_.constData(), size_t(frame_.size())})) >> 1 | 1;
}

void Reply::send() {
    appendNumber(frame_, "digest", digest_);
    appendNumber(frame_, "id", quint64(task_.field("id").toInteger()));
    Film::append(task_, frame_);
    const bool attached = !task_.attachment.isEmpty();
    (attached ? task_.attachment : frame_).append('\xff');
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
        nodes.appendTo(bytes);
    }
    return bytes;
}

} // namespace qtpw
