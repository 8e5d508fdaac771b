package find

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/qtpw/qtpw/internal/near"
	"github.com/qtpw/qtpw/internal/snapshot"
	"github.com/qtpw/qtpw/internal/wire"
)

const (
	longestSearched = 2000 // characters of a field
	typo            = 0.7  // the least likeness of a misspelt word
	leastCovered    = 0.45 // of the query's words
	roleWeight      = 0.7
)

var (
	// A word ends where a capital follows a small letter, so that "saveButton" reads as two.
	wordPattern = regexp.MustCompile(`\p{Lu}*[\p{Ll}\p{Lo}\p{Lm}\pM]+|\p{Lu}+|\pN+`)
	fillers     = map[string]bool{"the": true, "a": true, "an": true}
	roleWords   = map[string]string{"field": "textbox", "input": "textbox", "dropdown": "combobox", "image": "img", "label": "text"}
)

type query struct {
	whole string
	words []string
}

func newQuery(text string) query {
	q := query{whole: near.Fold(strings.Join(strings.Fields(text), " "))}
	for _, word := range strings.Fields(q.whole) {
		if !fillers[word] {
			q.words = append(q.words, word)
		}
	}
	return q
}

// rate returns how well an element fits, or 0, and the field that did most for it. The words may be spread over
// several fields and the role, as in "save button"; a field that is like all of them together counts on top.
func (q query) rate(node wire.Node, fields []field) (score float64, matched field) {
	found, weighted := make([]float64, len(q.words)), make([]float64, len(q.words))
	var whole, most float64
	for _, f := range fields {
		text := snapshot.Cut(f.text, longestSearched)
		folded := near.Fold(text)
		alike := near.Score(q.whole, folded)
		if alike < typo {
			alike = 0
		}
		total := alike
		for i, word := range q.words {
			fit := fitOf(word, text, folded)
			found[i], weighted[i] = max(found[i], fit), max(weighted[i], fit*f.weight)
			if word != node.Role {
				total += fit
			}
		}
		if whole = max(whole, alike*f.weight); total*f.weight > most {
			most, matched = total*f.weight, f
		}
	}
	var covered float64
	for i, word := range q.words {
		if node.Role != "" && (word == node.Role || roleWords[word] == node.Role) {
			if found[i], weighted[i] = 1, max(weighted[i], roleWeight); len(q.words) == 1 && most == 0 {
				most, matched = 1, field{name: "role"}
			}
		}
		covered += found[i] / float64(len(q.words))
		score += weighted[i] / float64(len(q.words))
	}
	if most == 0 || covered < leastCovered && whole < 1 {
		return 0, field{}
	}
	score = score*covered + whole/2
	if node.Role == "" || node.Role == "text" { // a field comes before its label, and a control before its container
		score *= 0.95
	}
	return score, matched
}

// fitOf returns how well a word fits a text: 1 if it is one of its words, less for a part of one or with a typo.
func fitOf(word, text, folded string) (fit float64) {
	short := utf8.RuneCountInString(word) < 3 && len(word) < 3
	switch {
	case word == folded:
		return 1
	case !short && strings.Contains(folded, word):
		fit = 0.8
	}
	for _, other := range wordPattern.FindAllString(text, -1) {
		if other = near.Fold(other); other == word {
			return 1
		} else if alike := near.Score(word, other); alike >= typo && 4*len(other) >= 3*len(word) {
			fit = max(fit, 0.85*alike)
		}
	}
	return fit
}
