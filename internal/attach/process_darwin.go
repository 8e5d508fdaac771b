package attach

import (
	"time"

	"github.com/qtpw/qtpw/internal/step"
)

// process is an app that this system tells nothing about.
type process struct {
	pid  int
	exit *step.Exit
}

func watch(int) *process { return &process{} }

// Exit implements step.Process.
func (*process) Exit(time.Duration) *step.Exit { return nil }

// Backtrace implements step.Process.
func (*process) Backtrace() string { return "" }
