// Guesses what a delegate would show, from how the texts of other delegates follow from the model.
#pragma once

#include "quick/views/model.h"

#include <optional>
#include <vector>

namespace qtpw::quick {

// What a delegate shows.
struct Sketch {
    bool shown = false;
    // Its own text, then one for each element in it that can have a text, which is empty while that is hidden.
    QStringList texts;
};

Sketch sketchOf(QQuickItem *delegate);

struct Sample {
    Place place;
    const Sketch *sketch;
};

class Pattern {
public:
    Pattern() = default;
    Pattern(const Model &model, std::vector<Sample> samples);

    // Whether it accounts for all that the samples show.
    bool exact() const { return exact_; }
    int size() const { return int(texts_.size()); }
    // Empty for a text that the model does not explain.
    QString text(const Model &model, const Place &place, int slot) const;

private:
    // A text is a run of these: each is a field's value or, without one, a literal.
    struct Piece {
        std::optional<Model::Field> field;
        QString literal;
    };
    using Pieces = std::vector<Piece>;

    static std::optional<Pieces> explain(const Model &model, const std::vector<Sample> &samples, int slot);

    std::vector<Pieces> texts_;
    bool exact_ = false;
};

} // namespace qtpw::quick
