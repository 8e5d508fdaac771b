package attach

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/inject"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
)

// Output implements step.Process. What the app writes goes to whoever started it.
func (*process) Output() string { return "" }

// Noticed reports whether Exit has told of the end.
func (p *process) Noticed() bool { return p.exit != nil }

// UnnoticedCrash returns an error if the app has crashed since the last step. One that was killed or told to end has not.
func UnnoticedCrash(link step.Link) error {
	if p, ok := link.Process.(interface{ Noticed() bool }); !ok || p.Noticed() {
		return nil
	}
	if exit := link.Process.Exit(0); exit != nil && launch.IsCrash(*exit) {
		return causedBy{step.ErrCrashed, fmt.Errorf("the app crashed with %s after the last step", exit.Signal)}
	}
	return nil
}

// explain words a failure to get the agent's greeting.
func (p *process) explain(ctx context.Context, err error, timeout time.Duration) error {
	switch exit := p.Exit(0); {
	case exit != nil && exit.Signal != "":
		return causedBy{step.ErrCrashed, fmt.Errorf("it crashed with %s", exit.Signal)}
	case exit != nil:
		return inject.ErrGone
	case errors.Is(ctx.Err(), context.Canceled):
		return context.Cause(ctx)
	case ctx.Err() != nil || errors.Is(err, inject.ErrNoSafePoint):
		err = fmt.Errorf("it is frozen: it did not return to its event loop within %v", timeout)
		if frame := p.Backtrace(); frame != "" {
			err = fmt.Errorf("%w, and is in %s", err, strings.TrimPrefix(frame, "#0  "))
		}
		return causedBy{step.ErrFrozen, err}
	case errors.As(err, new(inject.Failure)):
		return fmt.Errorf("it could not load the agent: %w; set QTPW_QT to the kit that the app was built with", err)
	}
	return err
}

// causedBy is an error that [errors.Is] also knows by its kind.
type causedBy struct {
	kind error
	error
}

func (e causedBy) Is(target error) bool { return target == e.kind }
