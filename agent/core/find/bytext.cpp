// The search for the innermost elements that read a text.
#include "core/find/search.h"
#include "core/model/family.h"
#include "core/model/naming.h"
#include "core/model/roles.h"
#include "core/model/text.h"

namespace qtpw {
namespace {

class TextSearch {
public:
    TextSearch(const Match &match, Search &search) : match_(match), search_(search), longest_(match.longest()) {}

    // A container's text, joined for only as long as it could still match.
    struct Joined {
        QString text;
        bool tooLong = false;
    };

    bool visit(const Element &e, Role role, Joined &outer) {
        bool isField = false;
        const QString own = shownBy(e, role, isField);
        const bool speaksForItself = isField || (!own.isEmpty() && role != Role::Group && role != Role::None);
        const size_t before = search_.matches.size();
        Joined joined, apart{{}, true};
        if (!speaksForItself)
            join(joined, own);
        const bool more = e->children(e, walk, [&](const Element &child) {
            const Role childRole = child->role(child);
            return visit(child, childRole, speaksForItself || (isEntry(role) && isEntry(childRole)) ? apart : joined);
        });
        if (joined.tooLong)
            outer.tooLong = true;
        else
            join(outer, speaksForItself ? own : joined.text);

        const bool ownMatches = !own.isEmpty() && (isField ? match_.matchesExactly(own) : match_.matches(own));
        if (!ownMatches && (joined.tooLong || joined.text.isEmpty() || !match_.matches(joined.text)))
            return more;
        std::vector<Element> &matches = search_.matches;
        if (walk.guessed && !viewOfMatch.guessed)
            askViewAbove(e);
        if (matches.size() == before + 1 && takesCaption(role) && isCaption(matches.back()))
            matches.back() = e;
        else if (matches.size() == before || (ownMatches && isEntry(role)))
            matches.insert(matches.begin() + before, e);
        return more && matches.size() < search_.limit;
    }

    Walk walk;
    Walk viewOfMatch{Rows::All}; // what the view around a match reports: its other rows may match too

private:
    void askViewAbove(Element e) {
        while (e && !isView(e->role(e)))
            e = e->parent(e);
        if (e)
            e->children(e, viewOfMatch, [](const Element &) { return false; });
    }

    static bool isCaption(const Element &e) { return e->role(e) == Role::Text || e->role(e) == Role::None; }

    void join(Joined &joined, const QString &piece) const {
        if (joined.tooLong || piece.isEmpty())
            return;
        const QString text = readable(piece);
        if (joined.text.size() + text.size() > longest_)
            joined.tooLong = true;
        else if (joined.text.isEmpty())
            joined.text = text;
        else if (!text.isEmpty())
            joined.text += QLatin1Char(' ') + text;
    }

    const Match &match_;
    Search &search_;
    const int longest_;
};

} // namespace

bool searchByText(const Element &scope, const Match &text, Search &search) {
    TextSearch texts(text, search);
    texts.walk = {Rows::All, search.hidden};
    TextSearch::Joined unused{{}, true};
    const bool more =
        eachChild(scope, texts.walk, [&](const Element &e) { return texts.visit(e, e->role(e), unused); });
    // Only a search inside a view loads more of it: one for a label must not page through an endless feed nearby.
    if (scope && isView(scope->role(scope)))
        search.noteUnfetched(texts.walk);
    else if (texts.viewOfMatch.guessed)
        search.noteUnfetched(texts.viewOfMatch);
    return more;
}

} // namespace qtpw
