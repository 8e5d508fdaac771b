#include "quick/views/survey.h"

#include "core/serve/task.h"
#include "quick/views/view.h"

#include <QElapsedTimer>

namespace qtpw::quick {
namespace {

// To count the rows of a view with more cells than this, it is paged at a few places only, for as long as its pattern
// holds at all of them. No text is judged that way: any one delegate may show something of its own.
constexpr qint64 mostCellsPaged = 2000;
constexpr int placesSampled = 16;
constexpr int pagingMilliseconds = 100;

} // namespace

void Survey::update(quint64 epoch) {
    // A delegate may show more than its model, so what one step saw is not good for the next.
    const bool newStep = step_ != currentStep();
    if (epoch_ == epoch && !newStep)
        return;
    epoch_ = epoch;
    step_ = currentStep();
    if (model_.source() != view_.model().source())
        watch(view_.model().source());
    if (newStep || !(model_ == view_.model()))
        forget();
    model_ = view_.model();
    if (const QSize size(view_.columns(), view_.rows()); size != size_) {
        size_ = size;
        next_ = {};
    }
    for (const View::Created &created : view_.created()) {
        if (created.delegate)
            seen_.insert(created.place, sketchOf(created.delegate));
    }
    learned_ = false;
}

void Survey::forget() {
    seen_.clear();
    next_ = {};
    epoch_ = 0;
}

void Survey::watch(QAbstractItemModel *source) {
    using Items = QAbstractItemModel;
    watcher_ = std::make_unique<QObject>();
    if (!source)
        return;
    const auto forgetOn = [&](auto signal) { QObject::connect(source, signal, watcher_.get(), [this] { forget(); }); };
    forgetOn(&Items::modelReset);
    forgetOn(&Items::layoutChanged);
    forgetOn(&Items::headerDataChanged);
    forgetOn(&Items::rowsRemoved);
    forgetOn(&Items::rowsMoved);
    forgetOn(&Items::columnsInserted);
    forgetOn(&Items::columnsRemoved);
    forgetOn(&Items::columnsMoved);
    QObject::connect(source, &Items::rowsInserted, watcher_.get(),
                     [this, source](const QModelIndex &parent, int, int last) {
                         if (!model_.items() || last + 1 < source->rowCount(parent))
                             forget();
                     });
    QObject::connect(source, &Items::dataChanged, watcher_.get(),
                     [this](const QModelIndex &from, const QModelIndex &to) {
                         if (!model_.items() || to.row() - from.row() > seen_.size())
                             return forget();
                         for (int row = from.row(); row <= to.row(); ++row) {
                             for (int column = 0; column < size_.width(); ++column)
                                 seen_.remove({from.sibling(row, column)});
                         }
                         next_ = {};
                     });
}

void Survey::learn() {
    if (learned_)
        return;
    learned_ = true;
    std::vector<Sample> samples;
    for (auto seen = seen_.cbegin(); seen != seen_.cend(); ++seen)
        samples.push_back({seen.key(), &seen.value()});
    pattern_ = Pattern(model_, samples);
    columnPatterns_.clear();
    if (pattern_.exact() || size_.width() < 2)
        return;
    QHash<int, std::vector<Sample>> byColumn;
    for (const Sample &sample : samples)
        byColumn[sample.place.column()].push_back(sample);
    for (auto column = byColumn.cbegin(); column != byColumn.cend(); ++column)
        columnPatterns_.insert(column.key(), Pattern(model_, column.value()));
}

const Pattern &Survey::patternFor(const Place &place) {
    learn();
    const auto own = columnPatterns_.constFind(place.column());
    return own == columnPatterns_.cend() ? pattern_ : *own;
}

bool Survey::shown(const Place &place) const {
    const auto seen = seen_.constFind(place);
    return seen == seen_.cend() || seen->shown;
}

int Survey::textCount(const Place &place) {
    const auto seen = seen_.constFind(place);
    return seen == seen_.cend() ? patternFor(place).size() : int(seen->texts.size());
}

QString Survey::text(const Place &place, int slot) {
    const auto seen = seen_.constFind(place);
    return seen == seen_.cend() ? patternFor(place).text(model_, place, slot) : seen->texts.value(slot);
}

void Survey::create(QPoint cell, Position inList) {
    if (!view_.create(cell, inList))
        seen_.insert(view_.placeAt(cell), Sketch());
    view_.survey();
}

std::optional<QPoint> Survey::unseenIn(const Place &row) const {
    for (int column = 0; column < size_.width(); ++column) {
        if (!seen_.contains({row.index.siblingAtColumn(column), row.line}) && view_.showsColumn(column))
            return QPoint(column, view_.cellAt(row).y());
    }
    return std::nullopt;
}

void Survey::seeRow(const Place &row) {
    thenScrollBack([&] {
        for (auto cell = unseenIn(row); cell && cell->y() >= 0; cell = unseenIn(row))
            create(*cell);
    });
}

void Survey::thenScrollBack(const std::function<void()> &scroll) {
    const View::Created anchor = view_.created()[view_.created().size() / 2];
    const QPointF anchored = anchor.delegate->mapToItem(view_.item(), QPointF());
    scroll();
    if (const QQuickItem *delegate = view_.create(anchor.cell))
        view_.shift(delegate->mapToItem(view_.item(), QPointF()) - anchored);
}

bool Survey::isOnlyCounted() const {
    return !stepReadsRows() && qint64(size_.width()) * size_.height() > mostCellsPaged;
}

bool Survey::isSampled() {
    if (!isOnlyCounted())
        return false;
    learn();
    return pattern_.exact() ||
           (!columnPatterns_.isEmpty() &&
            std::all_of(columnPatterns_.cbegin(), columnPatterns_.cend(), [](auto &p) { return p.exact(); }));
}

// Moves on to the next cell that paging has to see, and says whether there is one.
bool Survey::seekUnseen() {
    const int lastRow = size_.height() - 1;
    const int stride = sampled_ ? qMax(1, lastRow / placesSampled) : 1;
    for (; next_.y() <= lastRow; next_ = {0, next_.y() == lastRow ? lastRow + 1 : qMin(next_.y() + stride, lastRow)}) {
        for (; next_.x() < size_.width(); ++next_.rx()) {
            if (!seen_.contains(view_.placeAt(next_)) && view_.showsColumn(next_.x()) && view_.showsRow(next_.y()))
                return true;
        }
    }
    return false;
}

bool Survey::hasUnseen() {
    // A table tells by itself which rows it shows, and a jump in a large one creates a whole screen of cells.
    if (view_.scrollingSelects() || (view_.kind() != Kind::ItemView && isOnlyCounted()))
        return false;
    if (const bool sampled = isSampled(); sampled != sampled_) {
        sampled_ = sampled;
        next_ = {};
    }
    return !view_.created().empty() && seekUnseen();
}

void Survey::page() {
    if (!hasUnseen()) {
        if (model_.canFetchMore())
            model_.source()->fetchMore({});
        view_.shift({});
        return;
    }
    if (flag(view_.item(), "moving"))
        return;
    thenScrollBack([&] {
        QElapsedTimer timer;
        timer.start();
        do
            create(next_, Position::Beginning);
        while (seekUnseen() && !timer.hasExpired(pagingMilliseconds));
    });
}

} // namespace qtpw::quick
