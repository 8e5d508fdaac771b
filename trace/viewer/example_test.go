package viewer_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/qtpw/qtpw/trace"
	"github.com/qtpw/qtpw/trace/viewer"
)

func ExampleWriteText() {
	t, err := trace.Open("../testdata/version1.qtpw")
	if err != nil {
		log.Fatal(err)
	}
	defer t.Close() //nolint:errcheck // it is only read
	var text strings.Builder
	if err := viewer.WriteText(&text, t); err != nil {
		log.Fatal(err)
	}
	headline, _, _ := strings.Cut(text.String(), "\n")
	fmt.Println(headline)
	// Output: TestCount failed after 393.9 ms
}
