package tracing

import (
	"os"
	"time"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/switches"
)

// Record traces a session into a file, outside any test, until stop is called. No step may run during that call.
func Record(session *step.Session, path, title string) (stop func() error, err error) {
	r := &Recorder{set: switches.Values{Trace: switches.TraceOn}, started: time.Now(), env: newEnvironment(nil)}
	if r.file, err = os.Create(path); err != nil {
		return nil, err
	}
	r.begin(title)
	r.Follow(session, nil)
	return func() error {
		r.LastLook()
		session.SetTap(nil)
		err := r.finishTrace()
		r.file = nil // the session goes on telling it of steps
		return err
	}, nil
}
