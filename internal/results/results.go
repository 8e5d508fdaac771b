// Package results keeps the output folder. Each test has a folder in it, which holds a summary of its last run, its
// traces and the pictures of its failed comparisons.
package results

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	summaryFile = "result.json"
	traceSuffix = ".qtpw"
)

// Status is how a test ended.
type Status string

// The ends of a test.
const (
	Failed      Status = "failed"
	Interrupted Status = "interrupted" // what a summary says until its test has ended
	Passed      Status = "passed"
)

// Summary is the contents of a test's result.json.
type Summary struct {
	Test     string        `json:"test"`
	Package  string        `json:"package"`
	Shard    string        `json:"shard,omitempty"`
	Status   Status        `json:"status"`
	Started  time.Time     `json:"started"`
	Duration time.Duration `json:"nanoseconds"`
}

var errNotOurs = errors.New("not a result of qtpw")

func readSummary(dir string) (Summary, error) {
	var s Summary
	path := filepath.Join(dir, summaryFile)
	data, err := os.ReadFile(path)
	if err != nil {
		return s, err
	}
	if json.Unmarshal(data, &s) != nil || s.Test == "" || !slices.Contains([]Status{Failed, Interrupted, Passed}, s.Status) {
		return s, fmt.Errorf("%s: damaged, or %w", path, errNotOurs)
	}
	return s, nil
}

// Found is a test's folder.
type Found struct {
	Dir     string
	Summary Summary  // zero where Err is set, and in a folder that only has traces
	Traces  []string // their paths
	Err     error    // why the summary could not be read
}

// Find lists the tests' folders at or below these folders, each once.
func Find(roots ...string) ([]Found, error) {
	var all []Found
	seen := map[string]bool{}
	for _, root := range roots {
		err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || !entry.IsDir() {
				return err
			}
			dir := filepath.Join(root, name)
			absolute, err := filepath.Abs(dir)
			if err != nil || seen[absolute] {
				return err
			}
			seen[absolute] = true
			if found, ok := inspect(dir); ok {
				all = append(all, found)
			}
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("cannot read the folder %s: %w", root, err)
		}
	}
	return all, nil
}

func inspect(dir string) (Found, bool) {
	found := Found{Dir: dir}
	entries, _ := os.ReadDir(dir) // the walk reports a folder that cannot be read
	for _, entry := range entries {
		if !entry.IsDir() && strings.HasSuffix(strings.ToLower(entry.Name()), traceSuffix) {
			found.Traces = append(found.Traces, filepath.Join(dir, entry.Name()))
		}
	}
	// trace.qtpw comes before trace-2.qtpw, and that before trace-10.qtpw.
	slices.SortStableFunc(found.Traces, func(a, b string) int { return len(a) - len(b) })
	summary, err := readSummary(dir)
	switch {
	case err == nil:
		found.Summary = summary
	case errors.Is(err, fs.ErrNotExist):
		return found, len(found.Traces) > 0
	default:
		found.Err = err
	}
	return found, true
}
