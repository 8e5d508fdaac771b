#include "quick/views/pattern.h"

#include "quick/items/controls.h"
#include "quick/items/tree.h"
#include "quick/scene/geometry.h"
#include "quick/scene/placed.h"
#include "quick/views/entries.h"

#include <algorithm>

namespace qtpw::quick {
namespace {

QString textShownBy(QQuickItem *item, const Type &type) {
    const QQuickItem *editor = editorOf(item, type);
    if (!editor)
        return textOfItem(item, type, Text::Own);
    return integer(editor, "echoMode") == 0 ? textOfItem(item, type, Text::Contents) : QString();
}

void sketchInto(QStringList &texts, QQuickItem *item, bool shown) {
    const Type &type = typeOf(item);
    if (type.role != Role::None)
        texts.append(shown ? textShownBy(item, type) : QString());
    Walk walk{Rows::None, true};
    eachItemBelow(item, type, walk, [&](const Element &e) {
        sketchInto(texts, itemOf(e), shown && showsItself(itemOf(e)));
        return true;
    });
}

} // namespace

Sketch sketchOf(QQuickItem *delegate) {
    Sketch sketch{showsAsEntry(delegate), {}};
    if (!standsForEntry(delegate) || typeOf(delegate).role == Role::None)
        sketch.texts.append(QString());
    sketchInto(sketch.texts, delegate, true);
    return sketch;
}

Pattern::Pattern(const Model &model, std::vector<Sample> samples) {
    const auto hidden = std::remove_if(samples.begin(), samples.end(), [](auto &s) { return !s.sketch->shown; });
    exact_ = hidden == samples.end() && !samples.empty();
    samples.erase(hidden, samples.end());
    int slotCount = 0;
    for (const Sample &sample : samples)
        slotCount = qMax(slotCount, int(sample.sketch->texts.size()));
    for (int slot = 0; slot < slotCount; ++slot) {
        std::optional<Pieces> pieces = explain(model, samples, slot);
        exact_ &= pieces.has_value();
        // One odd row, such as the current one, must not keep all others from being found.
        const auto middle = samples.begin() + samples.size() / 2;
        if (!pieces && samples.size() >= 4)
            pieces = explain(model, {samples.begin(), middle}, slot);
        if (!pieces && samples.size() >= 4)
            pieces = explain(model, {middle, samples.end()}, slot);
        texts_.push_back(pieces.value_or(Pieces()));
    }
}

// Reads all samples from left to right at once. At each point it takes the field that all of them go on with, the
// longest if there are several, or else a character that they all have.
std::optional<Pattern::Pieces> Pattern::explain(const Model &model, const std::vector<Sample> &samples, int slot) {
    std::vector<QStringView> rest;
    for (const Sample &sample : samples)
        rest.push_back(slot < sample.sketch->texts.size() ? QStringView(sample.sketch->texts.at(slot)) : QStringView());
    const std::vector<Model::Field> fields = model.fields();
    std::vector<QStringList> values(fields.size()); // read as far as they are needed
    const auto lengthOf = [&](size_t field) {
        qint64 length = 0;
        for (int i = 0; i < int(samples.size()); ++i) {
            if (i == values[field].size())
                values[field].append(model.text(samples[i].place, fields[field]));
            if (!rest[i].startsWith(values[field].at(i)))
                return qint64(0);
            length += values[field].at(i).size();
        }
        return length;
    };

    Pieces pieces;
    while (std::any_of(rest.begin(), rest.end(), [](QStringView text) { return !text.isEmpty(); })) {
        size_t best = 0;
        qint64 longest = 0;
        for (size_t field = 0; field < fields.size(); ++field) {
            if (const qint64 length = lengthOf(field); length > longest)
                best = field, longest = length;
        }
        const QStringView next = rest.front().left(qMin<qsizetype>(1, rest.front().size()));
        if (longest > 0)
            pieces.push_back({fields[best], {}});
        else if (next.isEmpty() || !std::all_of(rest.begin(), rest.end(), [&](auto s) { return s.startsWith(next); }))
            return std::nullopt;
        else if (pieces.empty() || pieces.back().field)
            pieces.push_back({std::nullopt, next.toString()});
        else
            pieces.back().literal += next.front();
        for (int i = 0; i < int(rest.size()); ++i)
            rest[i] = rest[i].mid(longest > 0 ? values[best].at(i).size() : 1);
    }
    return pieces;
}

QString Pattern::text(const Model &model, const Place &place, int slot) const {
    QString text;
    if (slot < size()) {
        for (const Piece &piece : texts_[slot])
            text += piece.field ? model.text(place, *piece.field) : piece.literal;
    }
    return text;
}

} // namespace qtpw::quick
