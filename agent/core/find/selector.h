// A selector as Go parsed it (selector.Selector).
#pragma once

#include "core/model/element.h"

#include <QCborValue>
#include <QRegularExpression>

#include <optional>
#include <vector>

namespace qtpw {

// A whole text or a pattern.
class QTPW_API Match {
public:
    explicit Match(const QCborValue &encoded);

    // Compares as a person reads.
    bool matches(const QString &text) const;
    // Compares as it is: for a field's contents and for properties.
    bool matchesExactly(const QString &text) const;
    bool isPartOf(const QString &text) const;
    // No longer text can match.
    int longest() const;

    // Set when the engine gave up on a pattern, which must not pass for "no match".
    static bool gaveUp;

private:
    bool search(const QString &text) const;

    QString text_, comparable_;
    std::optional<QRegularExpression> pattern_;
};

struct Part;
using Selector = std::vector<Part>;

struct Part {
    // clang-format off
    enum Kind {
        ByRole, ByText, ByLabel, ByPlaceholder, ByToolTip, ById, ByStyle, Window, Tray, Menu, Item, Row, Column, Cell,
        Ref, Nth, Parent, HasText, Has, Or, IncludeHidden, Unknown,
    };
    // clang-format on
    Kind kind = Unknown;
    Role role = Role::None;
    QString id;
    QByteArray type;
    bool direct = false;
    std::vector<Match> texts;
    int numbers[2] = {0, 0};
    std::vector<std::pair<QByteArray, Match>> properties;
    Selector inner;
};

QTPW_API Selector readSelector(const QCborValue &encoded);

} // namespace qtpw
