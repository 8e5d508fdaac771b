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
