// The searches that the parts of a selector make, each below one element. They change nothing in the app.
#pragma once

#include "core/find/selector.h"
#include "core/model/adapter.h"

namespace qtpw {

// What a selector names now, and what a person could do to see more.
struct Found {
    std::vector<Element> elements;
    Element closedMenu;        // an entry on a Menu path whose menu is not open
    Element collapsedRow;      // a row on an Item path that is not expanded
    Element forecast;          // the one match of a part, which has no delegate yet
    Element unfetched;         // a view that has more rows to give
    bool guessed = false;      // as in Walk
    bool needsAllRows = false; // the answer may change with those rows, even though something matched
};

struct Search {
    Found &found;
    bool hidden;
    size_t limit; // the selector needs no more matches than this

    std::vector<Element> matches = {};

    // Says whether to go on.
    bool add(const Element &e) {
        matches.push_back(e);
        return matches.size() < limit;
    }
    void noteUnfetched(const Walk &walk) const {
        if (walk.unfetched) {
            found.unfetched = walk.unfetched;
            found.guessed = walk.guessed;
        }
    }
};

// Each returns false once the limit is reached. A null scope is the app.
bool searchByTest(const Element &scope, const Part &part, Search &search);
bool searchByText(const Element &scope, const Match &text, Search &search);
bool searchMenu(const Element &scope, const std::vector<Match> &path, Search &search);
bool searchItem(const Element &scope, const std::vector<Match> &path, Search &search);
bool searchRow(const Element &scope, const Match &text, Search &search);
bool searchColumn(const Element &scope, const Match &header, Search &search);
bool searchCell(const Element &scope, int row, int column, Search &search);

// Resolves a selector below a scope. It may stop once it has enough matches.
QTPW_API Found resolve(const Selector &selector, const Element &scope = {}, bool hidden = false,
                       size_t enough = SIZE_MAX);

} // namespace qtpw
