package bench

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

// onOneCore keeps the goroutine, and the processes that it starts, on one core. A round trip is shortest there, and
// takes up to four times as long where the scheduler spreads it over two.
func onOneCore(b *testing.B) (release func()) {
	runtime.LockOSThread()
	var all, one unix.CPUSet
	require.NoError(b, unix.SchedGetaffinity(0, &all))
	for core := 0; one.Count() == 0; core++ {
		if all.IsSet(core) {
			one.Set(core)
		}
	}
	require.NoError(b, unix.SchedSetaffinity(0, &one))
	return func() {
		require.NoError(b, unix.SchedSetaffinity(0, &all))
		runtime.UnlockOSThread()
	}
}
