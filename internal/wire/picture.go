package wire

// Splice is a change to a tree: at index At, Drop nodes give way to Nodes.
type Splice struct {
	At    int    `cbor:"at"`
	Drop  int    `cbor:"drop,omitempty"`
	Nodes []Node `cbor:"nodes,omitempty"`
}
