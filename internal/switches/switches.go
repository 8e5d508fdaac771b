// Package switches reads the QTPW_* environment variables, which change a run without an edit to a test.
package switches

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/display"
)

// The values of QTPW_TRACE.
const (
	TraceOnFailure = "on-failure"
	TraceOn        = "on"
	TraceOff       = "off"
)

// Values holds the switches. One that is unset or empty has the zero value, but for Trace.
type Values struct {
	Display display.Kind  // QTPW_DISPLAY
	Trace   string        // QTPW_TRACE
	Output  string        // QTPW_OUTPUT
	Update  bool          // QTPW_UPDATE
	Shard   Shard         // QTPW_SHARD
	Timeout time.Duration // QTPW_TIMEOUT
	SlowMo  time.Duration // QTPW_SLOWMO
	Qt      string        // QTPW_QT, as an absolute path
	Agent   string        // QTPW_AGENT, as an absolute path
	Token   string        // QTPW_TOKEN
}

// Read reads the switches. Its error names each one that cannot be read.
func Read() (Values, error) {
	v := Values{Trace: TraceOnFailure, Output: os.Getenv("QTPW_OUTPUT"), Token: os.Getenv("QTPW_TOKEN")}
	err := errors.Join(
		read("QTPW_DISPLAY", &v.Display, oneOf(display.Kinds...)),
		read("QTPW_TRACE", &v.Trace, oneOf(TraceOnFailure, TraceOn, TraceOff)),
		read("QTPW_UPDATE", &v.Update, boolean),
		read("QTPW_SHARD", &v.Shard, shard),
		read("QTPW_TIMEOUT", &v.Timeout, durationFrom(time.Millisecond)),
		read("QTPW_SLOWMO", &v.SlowMo, durationFrom(0)),
		read("QTPW_QT", &v.Qt, folder),
		read("QTPW_AGENT", &v.Agent, folder),
	)
	return v, err
}

func read[V any](name string, into *V, parse func(string) (V, error)) error {
	text := strings.TrimSpace(os.Getenv(name))
	if text == "" {
		return nil
	}
	value, err := parse(text)
	if err != nil {
		return fmt.Errorf("%s=%q: %w", name, text, err)
	}
	*into = value
	return nil
}

func oneOf[S ~string](choices ...S) func(string) (S, error) {
	return func(text string) (S, error) {
		if choice := S(strings.ToLower(text)); slices.Contains(choices, choice) {
			return choice, nil
		}
		return "", fmt.Errorf("want one of %q", choices)
	}
}

func boolean(text string) (bool, error) {
	value, err := strconv.ParseBool(strings.ToLower(text))
	if err != nil {
		return false, errors.New("want 1 or 0")
	}
	return value, nil
}

func durationFrom(least time.Duration) func(string) (time.Duration, error) {
	return func(text string) (time.Duration, error) {
		d, err := time.ParseDuration(strings.ToLower(text))
		if err != nil || d < least {
			return 0, fmt.Errorf("want a duration of %v or more, with its unit, such as 200ms or 10s", least)
		}
		return d, nil
	}
}

func folder(text string) (string, error) {
	if info, err := os.Stat(text); err != nil || !info.IsDir() {
		return "", errors.New("there is no such folder")
	}
	return filepath.Abs(text)
}
