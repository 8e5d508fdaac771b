#pragma once

#include "core/model/element.h"

namespace qtpw {

// Why a step cannot go on yet. Go words these (wire.Reason, in the same order).
enum class Reason {
    None,
    Missing,
    Ambiguous,
    Hidden,
    Disabled,
    Blocked,   // by the culprit, a modal window or popup
    PopupOpen, // the culprit, an open menu or popup, would eat the input
    Covered,   // by the culprit
    Moving,
    OutOfView, // and scrolling does not bring it in
    NotExposed,
    ReadOnly,
    NoFocus,
    Loading,     // a view is still fetching rows
    Interrupted, // the locator of a When handler matches
    Other,       // the detail says it
};

// How one attempt at a request ended. Input that the attempt queued is delivered first, in each case.
struct Outcome {
    enum Kind {
        Done,
        Again, // it made headway, such as opening a menu: look again once the app is quiet
        Wait,  // look again when the app changes
        Fail,  // waiting cannot help
    };
    Kind kind = Done;
    Reason reason = Reason::None;
    Element culprit = {};
    QString detail = {}; // continues "but …": "it has no option \"Red\""

    static Outcome done() { return {}; }
    // The reason is reported if time runs out on the way.
    static Outcome again(Reason reason = Reason::Moving) { return {Again, reason}; }
    static Outcome wait(Reason reason, const Element &culprit = {}) { return {Wait, reason, culprit}; }
    static Outcome wait(const QString &detail) { return {Wait, Reason::Other, {}, detail}; }
    static Outcome fail(const QString &detail) { return {Fail, Reason::Other, {}, detail}; }

    bool ok() const { return kind == Done; }
};

} // namespace qtpw
