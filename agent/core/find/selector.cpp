#include "core/find/selector.h"

#include "core/model/roles.h"
#include "core/model/text.h"

#include <QCborArray>
#include <QCborMap>

namespace qtpw {
namespace {

Part::Kind kindNamed(const QString &name) {
    static constexpr const char *names[] = {"role",   "text",   "label",         "placeholder", "tooltip", "id",
                                            "style",  "window", "tray",          "menu",        "item",    "row",
                                            "column", "cell",   "ref",           "nth",         "parent",  "has-text",
                                            "has",    "or",     "include-hidden"};
    static_assert(std::size(names) == Part::Unknown);
    const auto isIt = [&](const char *known) { return name == QLatin1String(known); };
    return Part::Kind(std::find_if(std::begin(names), std::end(names), isIt) - names);
}

Part readPart(const QCborMap &map) {
    const auto field = [&](const char *key) { return map.value(QLatin1String(key)); };
    Part part;
    part.kind = kindNamed(field("kind").toString());
    const QString name = field("name").toString();
    if (part.kind == Part::ByRole)
        part.role = roleNamed(name);
    if (part.kind == Part::ByStyle)
        part.type = name.toUtf8();
    part.id = part.kind == Part::ById ? name : field("id").toString();
    part.direct = field("direct").toBool();
    for (const QCborValue text : field("texts").toArray())
        part.texts.emplace_back(text);
    const QCborArray numbers = field("numbers").toArray();
    for (int i = 0; i < 2 && i < numbers.size(); ++i)
        part.numbers[i] = int(std::clamp<qint64>(numbers.at(i).toInteger(), -INT_MAX, INT_MAX - 1));
    for (const QCborValue property : field("properties").toArray())
        part.properties.emplace_back(property[QLatin1String("name")].toString().toUtf8(),
                                     Match(property[QLatin1String("match")]));
    part.inner = readSelector(field("inner"));
    return part;
}

} // namespace

bool Match::gaveUp = false;

Match::Match(const QCborValue &encoded)
    : text_(encoded[QLatin1String("text")].toString()), comparable_(comparable(text_)) {
    if (const QCborValue pattern = encoded[QLatin1String("pattern")]; pattern.isString())
        pattern_.emplace(pattern.toString());
}

bool Match::search(const QString &text) const {
    const QRegularExpressionMatch match = pattern_->match(text);
    gaveUp |= !match.isValid();
    return match.hasMatch();
}

bool Match::matches(const QString &text) const {
    if (!pattern_)
        return comparable(text) == comparable_;
    const QString whole = readable(text), name = comparable(whole);
    return search(whole) || (name != whole && search(name));
}

bool Match::matchesExactly(const QString &text) const {
    return pattern_ ? search(text) : text == text_;
}

bool Match::isPartOf(const QString &text) const {
    return pattern_ ? search(text) : readable(text).contains(readable(text_));
}

int Match::longest() const {
    constexpr int longestForPattern = 1 << 16, longestSuffix = 4;
    return pattern_ ? longestForPattern : int(comparable_.size()) + longestSuffix;
}

Selector readSelector(const QCborValue &encoded) {
    Selector selector;
    for (const QCborValue part : encoded.toArray())
        selector.push_back(readPart(part.toMap()));
    return selector;
}

} // namespace qtpw
