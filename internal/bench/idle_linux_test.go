package bench

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/qt"
)

// usage returns a thread's time on a processor, and how often it has been run.
func usage(b *testing.B, thread string) (busy time.Duration, runs int) {
	stat, err := os.ReadFile("/proc/" + thread + "/schedstat")
	require.NoError(b, err)
	var waiting int
	_, err = fmt.Sscan(string(stat), &busy, &waiting, &runs)
	require.NoError(b, err)
	return busy, runs
}

func busyTime(b *testing.B, pid int) (sum time.Duration) {
	threads, err := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
	require.NoError(b, err)
	for _, thread := range threads {
		busy, _ := usage(b, thread.Name())
		sum += busy
	}
	return sum
}

func residentMB(b *testing.B, pid int) float64 {
	memory, err := (&process.Process{Pid: int32(pid)}).MemoryInfo()
	require.NoError(b, err)
	return float64(memory.RSS) / (1 << 20)
}

// The processor time of the app and of the test while an assertion waits and nothing changes.
func BenchmarkWaitingCost(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		app := s.launch(b, "form", 0)
		app.GetByID("button").Focus() // no cursor blinks
		label := app.GetByID("label")
		qt.Expect(label).ToBeVisible()
		const wait = time.Second
		busy := sampled(b, func(int) time.Duration {
			before := busyTime(b, app.PID()) + busyTime(b, os.Getpid())
			qt.Expect(label).Throughout(wait).ToHaveText("0")
			return busyTime(b, app.PID()) + busyTime(b, os.Getpid()) - before
		})
		reportBudget(b, 100*float64(busy)/float64(wait), 1, "%cpu")
	})
}

// What the agent costs an app that gets no request.
func BenchmarkIdleAgent(b *testing.B) {
	eachSubject(b, func(b *testing.B, s subject) {
		ctx, stop := context.WithCancel(b.Context())
		bare := exec.CommandContext(ctx, s.program, s.family, "crowd", strconv.Itoa(10))
		bare.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "QT_QUICK_BACKEND=software", "LANG=C.UTF-8")
		require.NoError(b, bare.Start())
		app := s.launch(b, "crowd", 10)
		qt.Expect(app.GetByText("Label 1")).Throughout(time.Second).ToBeVisible()
		time.Sleep(200 * time.Millisecond) // the agent stays by its socket for a moment after a request
		_, before := usage(b, strconv.Itoa(app.PID()))
		for b.Loop() {
			time.Sleep(time.Second) // the time in which nothing should happen
		}
		_, after := usage(b, strconv.Itoa(app.PID()))
		reportBudget(b, float64(after-before), 0, "wakeups")
		reportBudget(b, residentMB(b, app.PID())-residentMB(b, bare.Process.Pid), 5, "MB")
		stop()
		var killed *exec.ExitError
		require.True(b, errors.As(bare.Wait(), &killed))
	})
}
