package snapshot

import "github.com/qtpw/qtpw/internal/wire"

// States returns the words that a snapshot has for an element's states.
func States(node wire.Node) (words []string) {
	for _, a := range attributes {
		if node.States.Has(a.state) {
			words = append(words, a.name)
		}
	}
	return words
}
