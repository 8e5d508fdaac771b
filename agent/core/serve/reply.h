// Replies as Go gets them (wire.Reply).
#pragma once

#include "core/serve/task.h"

namespace qtpw {

class Reply {
public:
    Reply(Task &task, const Outcome &outcome, const QByteArray &culprit);

    // Equal for equal answers, and never zero.
    quint64 digest() const { return digest_; }
    void send();

private:
    friend void sendActing(Task &task);
    Reply(Task &task, int status, QCborMap fields, const QByteArray &culprit);

    Task &task_;
    QByteArray frame_;
    quint64 digest_;
};

// Tells Go that the task's input is being delivered.
void sendActing(Task &task);
// Encodes the culprit of an outcome while it is still valid.
QByteArray describeCulprit(const Element &culprit);

} // namespace qtpw
