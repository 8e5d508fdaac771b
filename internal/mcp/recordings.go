package mcp

import (
	"errors"
	"fmt"
	"os"
	"sync"
)

// recordings are the files that are being made of an app, one at most of each kind. Closing the app completes them.
type recordings struct {
	mu      sync.Mutex
	running map[string]recording
}

type recording struct {
	path string
	stop func() error
}

// startRecording makes a new file, and has begin start to fill it. Stop is to close the file.
func (a *app) startRecording(kind, path string, begin func(*os.File) (stop func() error, _ error)) error {
	all := &a.recordings
	all.mu.Lock()
	defer all.mu.Unlock()
	if earlier, ok := all.running[kind]; ok {
		return fmt.Errorf("the %s %s is being recorded; stop that first", kind, earlier.path)
	}
	if !a.runs() {
		return errors.New("the app has ended")
	}
	file, err := a.server.create(path)
	if err != nil {
		return err
	}
	stop, err := begin(file)
	if err != nil {
		_ = file.Close() // begin may have done so
		return errors.Join(err, os.Remove(file.Name()))
	}
	if all.running == nil {
		all.running = map[string]recording{}
	}
	all.running[kind] = recording{path, stop}
	return nil
}

func (r *recordings) stop(kind string) (reply, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	stopped, ok := r.running[kind]
	if !ok {
		return reply{}, fmt.Errorf("no %s is being recorded; closing an app completes those of it", kind)
	}
	delete(r.running, kind)
	return reply{text: "Wrote " + stopped.path + "."}, stopped.stop()
}

func (r *recordings) stopAll() (err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, running := range r.running {
		err = errors.Join(err, running.stop())
	}
	clear(r.running)
	return err
}
