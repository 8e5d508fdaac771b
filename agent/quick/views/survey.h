// What is known of the cells for which a view has no delegate.
//
// Only a delegate can tell what its cell shows, and creating one means scrolling, which looking must not do. So such a
// cell's texts are guessed from the model, which is enough to find it: it is created before anything is done with it.
// When a step needs more than a guess, it pages through the view, and each cell is known as it was seen.
#pragma once

#include "quick/scene/scroll.h"
#include "quick/views/pattern.h"

#include <QHash>
#include <QPoint>

#include <functional>
#include <memory>

namespace qtpw::quick {

class View;

class Survey {
public:
    explicit Survey(View &view) : view_(view) {}

    // Takes in the delegates that the view has at this epoch, and forgets what no longer holds.
    void update(quint64 epoch);

    bool shown(const Place &place) const;
    // The texts of a cell, as in a Sketch.
    int textCount(const Place &place);
    QString text(const Place &place, int slot);

    // Has the view create a cell, and takes in what is there.
    void create(QPoint cell, Position inList = Position::Centre);
    // The first cell of a row that is known only by a guess.
    std::optional<QPoint> unseenIn(const Place &row) const;
    // Has the view create all such cells of a row that is in its viewport, and scrolls back.
    void seeRow(const Place &row);
    // Whether paging would replace guesses.
    bool hasUnseen();
    // Pages for a short while, and scrolls back. Once all is seen, it asks the model for more rows.
    void page();

private:
    void forget();
    void watch(QAbstractItemModel *source);
    void learn();
    const Pattern &patternFor(const Place &place);
    void thenScrollBack(const std::function<void()> &scroll);
    bool isOnlyCounted() const;
    bool isSampled();
    bool seekUnseen();

    View &view_;
    quint64 epoch_ = 0;
    qint64 step_ = 0;
    Model model_;
    QSize size_;
    std::unique_ptr<QObject> watcher_;

    QHash<Place, Sketch> seen_;
    QPoint next_; // paging has seen the cells before this one
    bool sampled_ = false;

    bool learned_ = false;
    Pattern pattern_;
    QHash<int, Pattern> columnPatterns_;
};

} // namespace qtpw::quick
