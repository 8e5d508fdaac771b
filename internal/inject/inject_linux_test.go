//go:build amd64 || arm64

package inject

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"
)

const queuedSignal = syscall.Signal(64) // SIGRTMAX: none is merged with another, so they can be counted

func TestTheProcessNoticesNothingButTheCall(t *testing.T) {
	t.Parallel()
	for mode, times := range map[string]int{"idle": 20, "busy": 20, "epoll": 20, "thread": 1} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			v := start(t, mode)
			for range times {
				require.NoError(t, v.inject(enter("")))
			}
			after := v.counts()
			assert.Equal(t, times, after.calls)
			if mode != "epoll" || runtime.GOARCH != "arm64" { // where the kernel forgets the call's first argument
				assert.Zero(t, after.interruptions, "a wait failed with EINTR")
			}
			assert.Zero(t, readStatus(v.pid).number("TracerPid", 0))
		})
	}
}

func TestAWaitKeepsItsDeadline(t *testing.T) {
	t.Parallel()
	v := start(t, "timed")
	said := make(chan string, 1)
	go func() { said <- v.line() }()
	// A timeout that began anew at each injection would never end.
	for len(said) == 0 {
		require.NoError(t, v.inject(enter("")))
	}
	assert.Equal(t, "timeout\n", <-said)
	assert.Zero(t, v.counts().interruptions)
}

// Signals that come faster than the tracer passes them on leave the process no time to run.
var signalPause = flag.Duration("signal-pause", time.Millisecond, "between signals; an emulated machine needs a longer one")

// signalAlong sends signals until the function that it returns is called, which tells how many.
func signalAlong(pid int) func() int {
	stop, total := make(chan struct{}), make(chan int)
	go func() {
		for sent := 0; ; {
			select {
			case <-stop:
				total <- sent
				return
			case <-time.After(*signalPause):
				if unix.Tgkill(pid, pid, queuedSignal) == nil {
					sent++
				}
			}
		}
	}()
	return func() int { close(stop); return <-total }
}

func TestNoSignalIsLost(t *testing.T) {
	t.Parallel()
	v := start(t, "idle")
	stop := signalAlong(v.pid)
	for range 30 {
		require.NoError(t, v.inject(enter("")))
	}
	sent := stop()
	after := v.counts()
	assert.Positive(t, sent)
	assert.Equal(t, sent, after.signals)
	assert.Equal(t, 30, after.calls)
}

func TestTheProcessOutlivesATracerThatIsKilled(t *testing.T) {
	t.Parallel()
	v := start(t, "idle")
	job, err := json.Marshal(helperJob{PID: v.pid, Call: enter("")})
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	stop := signalAlong(v.pid)

	const wanted = 40
	before, begun := v.counts().calls, 0
	for killed := 0; killed < wanted || begun == 0; {
		tracer := exec.Command("/proc/self/exe")
		tracer.Env = append(os.Environ(), helperVariable+"="+string(job))
		tracer.ExtraFiles = []*os.File{nil}
		require.NoError(t, tracer.Start())
		for readStatus(v.pid).number("TracerPid", 0) == 0 && readStatus(tracer.Process.Pid).word("State", 0) != "Z" {
			_ = unix.Nanosleep(&unix.Timespec{Nsec: 50_000}, nil)
		}
		_ = unix.Nanosleep(&unix.Timespec{Nsec: random.Int64N(4_000_000)}, nil)
		_ = tracer.Process.Kill()
		died := tracer.Wait() != nil
		calls := v.counts().calls
		if died {
			killed++
			begun += calls - before
		}
		before = calls
	}
	t.Logf("the process finished the call alone after %d of the kills", begun)
	sent := stop()
	assert.Equal(t, sent, v.counts().signals)
	require.NoError(t, v.inject(enter("")))
	assert.Equal(t, before+1, v.counts().calls)
}

func TestAFailedCallGivesItsReason(t *testing.T) {
	t.Parallel()
	v := start(t, "idle")
	for reason, call := range map[string]Call{
		"not today, José":          enter("not today, José"),
		"undefined symbol: absent": {injected(), "absent", ""},
		"No such file":             {injected() + ".absent", "enter", ""},
	} {
		err := Run(within(t, patience), v.pid, call)
		require.ErrorAs(t, err, new(Failure))
		assert.ErrorContains(t, err, reason)
	}
	assert.Equal(t, 1, v.counts().calls)
}

func TestAWaitForTheChildSeesOnlyItsEnd(t *testing.T) {
	t.Parallel()
	v := start(t, "idle")
	assert.False(t, awaited(v.pid))
	ended := make(chan error)
	go func() { ended <- v.cmd.Wait() }()
	require.Eventually(t, func() bool { return awaited(v.pid) }, patience, time.Millisecond)

	require.NoError(t, Run(within(t, patience), v.pid, enter("")))
	assert.Equal(t, 1, v.counts().calls)
	assert.ErrorIs(t, Run(within(t, patience), v.pid, enter("die")), ErrGone)
	assert.EqualError(t, <-ended, "exit status 3")
}

func TestSeveralInjectionsAtOnceTakeTurns(t *testing.T) {
	t.Parallel()
	v := start(t, "idle")
	results := make(chan error)
	for range 3 {
		go func() { results <- v.inject(enter("")) }()
	}
	for range 3 {
		assert.NoError(t, <-results)
	}
	assert.Equal(t, 3, v.counts().calls)
}

func TestAProcessThatNeverWaitsIsLeftAsItWas(t *testing.T) {
	t.Parallel()
	v := start(t, "spinning")
	assert.ErrorIs(t, runHere(within(t, 200*time.Millisecond), v.pid, enter("")), ErrNoSafePoint)
	assert.Eventually(t, func() bool {
		s := readStatus(v.pid)
		return s.number("TracerPid", 0) == 0 && s.word("State", 0) == "S"
	}, patience, time.Millisecond)
}

func TestAProcessThatWasStoppedOnceCanBeEntered(t *testing.T) {
	t.Parallel()
	v := start(t, "idle")
	require.NoError(t, v.cmd.Process.Signal(unix.SIGSTOP))
	require.Eventually(t, func() bool { return Check(v.pid) != nil }, patience, time.Millisecond)
	assert.ErrorContains(t, Run(t.Context(), v.pid, enter("")), "it is stopped; let it go on with `kill -CONT")

	require.NoError(t, v.cmd.Process.Signal(unix.SIGCONT))
	require.NoError(t, v.inject(enter("")))
	assert.Equal(t, counts{calls: 1}, v.counts())
}
