package bench

import (
	"os"
	"testing"
)

func socketPair(b *testing.B) (near, far *os.File) {
	b.Fatal("the floor of a step is measured over a Unix socket")
	return nil, nil
}
