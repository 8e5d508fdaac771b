// Package suite is a user's test suite, whose binary the scenes run, kill and run again.
package suite

import (
	"fmt"
	"io"
	"os"
	"testing"

	"github.com/qtpw/qtpw/qt"
)

func TestPasses(t *testing.T) {
	qt.Launch(t, os.Getenv("PROGRAM"))
}

func TestPanicsAtTheEndOfInput(t *testing.T) {
	app := qt.Launch(t, "sh", qt.Args("-c", `(env -i setsid sleep 600 &); "$0"`, os.Getenv("PROGRAM")), qt.Display(qt.Xvfb))
	fmt.Println(app.HomeDir())
	go func() {
		_, _ = io.Copy(io.Discard, os.Stdin)
		panic("no clean-up runs after a panic on another goroutine, as after a timeout")
	}()
	select {}
}
