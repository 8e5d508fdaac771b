// Package near tells how alike two texts are, for suggestions after a mistake.
package near

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Alike is the least [Score] at which a text is worth suggesting.
const Alike = 0.5

// Fold returns the form in which texts are equal whatever their case, and however their accents are composed.
func Fold(text string) string { return strings.ToLower(norm.NFC.String(text)) }

// Score is 1 for texts that differ in case at most, and falls to 0 for unrelated ones.
func Score(a, b string) float64 {
	const longestCompared = 200
	a, b = strings.ToLower(a), strings.ToLower(b)
	if len(a) > len(b) {
		a, b = b, a
	}
	short, long := utf8.RuneCountInString(a), utf8.RuneCountInString(b)
	switch {
	case short == 0:
		return 0
	case a == b:
		return 1
	case short > 2 && strings.Contains(b, a):
		return 0.6 + 0.35*float64(short)/float64(long)
	case long > longestCompared || long > 2*short:
		return 0
	}
	return 1 - float64(levenshtein.ComputeDistance(a, b))/float64(long)
}

// Names returns up to n of the known names that are most like this one, the nearest first.
func Names(name string, known []string, n int) []string {
	known = slices.Compact(slices.Sorted(slices.Values(known)))
	known = slices.DeleteFunc(known, func(k string) bool { return Score(name, k) < Alike })
	slices.SortStableFunc(known, func(a, b string) int { return cmp.Compare(Score(name, b), Score(name, a)) })
	return known[:min(n, len(known))]
}
