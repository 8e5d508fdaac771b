package tracing

import (
	"sync"
	"time"
)

const (
	// delay gathers the jobs of many quick steps, which then cost one wake-up and one chunk. A kill loses so much.
	delay = 20 * time.Millisecond
	// mostQueued is how many bytes may wait. Whoever adds more does the jobs itself, which bounds the memory.
	mostQueued = 8 << 20
	jobSize    = 1 << 10 // roughly what any job holds
)

// A queue runs jobs in order, a little later. Before start and after its end it drops them.
type queue struct {
	mutex sync.Mutex
	open  bool
	jobs  []func()
	size  int

	running sync.Mutex
	flush   func() error // ends each batch
	err     error
}

func (q *queue) start(flush func() error) { q.open, q.flush = true, flush }

func (q *queue) add(size int, job func()) {
	q.mutex.Lock()
	if !q.open {
		q.mutex.Unlock()
		return
	}
	if len(q.jobs) == 0 {
		time.AfterFunc(delay, q.run)
	}
	q.jobs = append(q.jobs, job)
	q.size += size + jobSize
	full := q.size > mostQueued
	q.mutex.Unlock()
	if full {
		q.run()
	}
}

func (q *queue) run() {
	q.running.Lock()
	defer q.running.Unlock()
	jobs := q.take(false)
	for _, job := range jobs {
		job()
	}
	if len(jobs) > 0 {
		q.err = q.flush()
	}
}

func (q *queue) take(last bool) []func() {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	jobs := q.jobs
	q.jobs, q.size, q.open = nil, 0, q.open && !last
	return jobs
}

// finish runs the jobs that are left, and returns the error of the last flush.
func (q *queue) finish() error {
	q.run()
	q.abandon()
	return q.err
}

// abandon drops the jobs that are left, and returns once none runs.
func (q *queue) abandon() {
	q.running.Lock()
	defer q.running.Unlock()
	q.take(true)
}
