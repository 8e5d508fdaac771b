//go:build soak

package chaos_test

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	steps = flag.Int("steps", 100_000, "how many steps to take in all")
	seed  = flag.Uint64("seed", 2, "the seed of the actions and of the app's troubles")
)

// usage is what a process holds. Memory is in kB: an app's resident set without the pages of files, which the kernel
// may take back and so hide a leak; and the test's live heap.
type usage struct{ memory, descriptors, threads int }

func usageOf(t *testing.T, pid int) usage {
	p := process.Process{Pid: int32(pid)}
	memory, err := p.MemoryInfoEx()
	require.NoError(t, err)
	descriptors, err := p.NumFDs()
	require.NoError(t, err)
	threads, err := p.NumThreads()
	require.NoError(t, err)
	return usage{int((memory.RSS - memory.Shared) >> 10), int(descriptors), int(threads)}
}

// ownUsage counts goroutines as its threads.
func ownUsage(t *testing.T) usage {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only moves what pools hold
	runtime.ReadMemStats(&stats)
	return usage{int(stats.HeapAlloc >> 10), usageOf(t, os.Getpid()).descriptors, runtime.NumGoroutine()}
}

// TestSoak takes a fifth of its steps to fill caches and tables, and allows next to no growth over the rest.
func TestSoak(t *testing.T) {
	players := map[string]*player{}
	for _, major := range []int{5, 6} {
		for _, family := range families {
			players[fmt.Sprintf("%s on Qt %d", family, major)] = newPlayer(t, major, family, *seed)
		}
	}
	const rounds, batch = 5, 10
	began, history := time.Now(), map[string][]usage{}
	for round := 1; round <= rounds; round++ {
		var all sync.WaitGroup
		var left atomic.Int64
		left.Store(int64(*steps / rounds))
		for _, p := range players {
			all.Go(func() {
				for !t.Failed() && left.Add(-batch) >= 0 {
					p.play(batch)
				}
			})
		}
		if all.Wait(); t.Failed() {
			return
		}
		for name, p := range players {
			history[name] = append(history[name], usageOf(t, p.app.PID()))
		}
		history["the test"] = append(history["the test"], ownUsage(t))
		t.Logf("%d steps after %v", *steps*round/rounds, time.Since(began).Round(time.Second))
		for name, usages := range history {
			t.Logf("    %s: %+v", name, usages[round-1])
		}
	}

	for name, p := range players {
		t.Logf("%s: %d steps", name, 2*p.actions)
	}

	// A heap is not flat to the byte, and a timer's goroutine or a pool's thread comes and goes.
	slack := usage{memory: 8 << 10, threads: 4}
	for name, usages := range history {
		first, last := usages[0], usages[rounds-1]
		assert.LessOrEqual(t, last.memory, first.memory+slack.memory, "the memory of %s", name)
		assert.LessOrEqual(t, last.descriptors, first.descriptors, "the descriptors of %s", name)
		assert.LessOrEqual(t, last.threads, first.threads+slack.threads, "the threads of %s", name)
	}
}
