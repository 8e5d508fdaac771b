package qt

import (
	"fmt"

	"github.com/qtpw/qtpw/internal/tracing"
)

// record skips a test of another shard, and starts the trace of any other. The trace ends after the app.
func (c *config) record(t T) {
	t.Helper()
	if test, ok := t.(interface{ Skipf(string, ...any) }); ok && !c.switches.Shard.Holds(t.Name()) {
		test.Skipf("not in the shard QTPW_SHARD=%s", c.switches.Shard)
	}
	var err error
	if c.recorder, err = tracing.Start(t, c.switches, c.spec.Env); err != nil {
		fatal(t, err)
	}
	c.spec.Output = c.recorder.Output
	t.Cleanup(c.recorder.Finish)
}

// neverStarted fails the test, and tells its trace why: the report shows that.
func (c *config) neverStarted(t T, call string, err error) {
	t.Helper()
	err = fmt.Errorf("%s failed: %w", call, err)
	c.recorder.NeverStarted("qt."+call, err)
	fatal(t, err)
}
