// One request, from its arrival to its reply, and the table of operations.
#pragma once

#include "core/act/input.h"
#include "core/find/selector.h"
#include "core/model/adapter.h"
#include "core/serve/nodes.h"

#include <QCborMap>

#include <memory>

namespace qtpw {

class Client;

// An operation is attempted until its Outcome is Done or Fail. Each attempt starts with an empty reply.
class QTPW_API Task {
public:
    Task(std::shared_ptr<Client> from, const QCborMap &message);

    // A field of the request, by its key in wire.Request.
    QCborValue field(const char *key) const { return request.value(QLatin1String(key)); }
    // One of wire.Request.Args, as Qt would hold it.
    QVariant argument(int i) const;
    // Sets wire.Reply.Value; may be called from queued input too.
    void answer(const QVariant &value);

    const std::shared_ptr<Client> client;
    const QCborMap request;
    const QByteArray op;
    const Selector selector;

    Input input;
    QCborMap reply;         // the fields of wire.Reply that the operation sets
    Nodes nodes;            // wire.Reply.Nodes
    QByteArray attachment;  // further fields, already encoded, which the digest leaves out
    bool disturbed = false; // its input has run since the app was quiet

    QString failure; // set by queued input that went wrong, which fails the task once the rest has run

    // These last from one attempt to the next.
    bool filmed = false;
    int stage = 0; // for an operation that takes several attempts: how far it has come
    Handle kept;   // past stage 0 this is the element that it works on, while that lives, whatever the selector finds
    QRectF goal;   // where a drag's destination stood at its start
    bool scrolled = false, scrolledClear = false, activated = false, hovered = false, focusTried = false,
         focusAccepted = false;
    qint64 retryAt = -1; // set by an attempt that needs another look by then, even if the app stays quiet
};

// Declares an operation, as a static object in the core or in a module.
struct QTPW_API Operation {
    // Works on the app, or does its own finding.
    using OnApp = Outcome (*)(Task &);
    // Works on the one element that the selector names. The reply's first node describes it.
    using OnElement = Outcome (*)(const Element &, Task &);

    Operation(const char *name, OnApp run);
    Operation(const char *name, OnElement run);
};

// Makes one attempt at a task.
Outcome attempt(Task &task);
// A number that the attempts of one step share, through all its requests, and that no other step has.
QTPW_API qint64 currentStep();
// Whether the answer to the task at hand depends on what the rows of a view read, and not only on which there are.
QTPW_API bool stepReadsRows();

} // namespace qtpw
