package trace_test

import (
	"fmt"
	"log"

	"github.com/qtpw/qtpw/trace"
)

func ExampleOpen() {
	t, err := trace.Open("testdata/version1.qtpw")
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close() //nolint:errcheck // it is only read
	for _, step := range t.Steps {
		if step.Failed() {
			fmt.Printf("%s failed at %s:%d\n", t.Test, step.File, step.Line)
		}
	}
	// Output: TestCount failed at count_test.go:18
}

func ExampleTrace_Tree() {
	t, err := trace.Open("testdata/version1.qtpw")
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close() //nolint:errcheck // it is only read
	last := t.Steps[len(t.Steps)-1]
	for _, element := range t.Tree(last.After) {
		if element.States&trace.Focused != 0 {
			fmt.Println("the focus was in a", element.Role)
		}
	}
	// Output: the focus was in a textbox
}
