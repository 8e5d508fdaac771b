package results

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"sync"
	"time"
)

// Folder is the folder of one test. All its apps share it, as do its repeats under `go test -count`.
type Folder struct {
	Path     string
	madeRoot bool

	mutex   sync.Mutex
	summary Summary
	users   int
	failed  bool // in any run by this process
}

var claimed struct {
	sync.Mutex
	folders map[[2]string]*Folder // by root and test
}

// Claim returns a test's folder below root, and clears it of an earlier process's run. The summary names the test,
// and says "interrupted" until each Claim has had its [Folder.Release].
func Claim(root string, test Summary) (*Folder, error) {
	return claim(root, test, func() (string, error) { return makeFolder(root, test) })
}

// ClaimAt is [Claim] for a folder that the test already has to itself.
func ClaimAt(dir string, test Summary) (*Folder, error) {
	return claim(dir, test, func() (string, error) { return dir, nil })
}

func claim(root string, test Summary, create func() (string, error)) (*Folder, error) {
	claimed.Lock()
	defer claimed.Unlock()
	key := [2]string{root, test.Test}
	f := claimed.folders[key]
	if f == nil {
		_, missing := os.Stat(root)
		path, err := create()
		if err != nil {
			return nil, err
		}
		if claimed.folders == nil {
			claimed.folders = map[[2]string]*Folder{}
		}
		f = &Folder{Path: path, madeRoot: missing != nil}
		claimed.folders[key] = f
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.users == 0 && !f.failed {
		f.summary = test
		f.summary.Status = Interrupted
		if err := f.save(); err != nil {
			return nil, err
		}
	}
	f.users++
	return f, nil
}

// Release notes the test's end. A failure stays noted, whatever a repeat of the test does.
func (f *Folder) Release(failed bool) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.users--
	f.failed = f.failed || failed
	if f.users > 0 || f.summary.Status == Failed {
		return nil
	}
	f.summary.Status, f.summary.Duration = Passed, time.Since(f.summary.Started)
	if f.failed {
		f.summary.Status = Failed
	}
	return f.save()
}

// Discard is Release for a run that passed, and that no report is to count. The folder goes if it holds nothing.
func (f *Folder) Discard() error {
	claimed.Lock()
	defer claimed.Unlock()
	if err := f.Release(false); err != nil {
		return err
	}
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if entries, err := os.ReadDir(f.Path); err != nil || len(entries) > 1 || f.users > 0 || f.failed {
		return err
	}
	maps.DeleteFunc(claimed.folders, func(_ [2]string, other *Folder) bool { return other == f })
	err := errors.Join(os.Remove(filepath.Join(f.Path, summaryFile)), os.Remove(f.Path))
	if f.madeRoot {
		_ = os.Remove(filepath.Dir(f.Path)) // it stays while others use it
	}
	return err
}

// CreateTrace creates trace.qtpw or, for a further app, trace-2.qtpw and so on.
func (f *Folder) CreateTrace() (*os.File, error) {
	for n := 1; ; n++ {
		file, err := os.OpenFile(filepath.Join(f.Path, numbered("trace", n)+traceSuffix), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
	}
}

func (f *Folder) save() error {
	data, err := json.MarshalIndent(f.summary, "", "  ")
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(f.Path, summaryFile), append(data, '\n'), 0o666)
}

// ours matches the files that qtpw writes into a test's folder, but for the summary.
var ours = regexp.MustCompile(`^trace(-\d+)?\.qtpw$|-(expected|actual|difference)\.png$`)

// makeFolder passes over folders of the same name that belong to something else, such as another package's test.
func makeFolder(root string, test Summary) (string, error) {
	if err := os.MkdirAll(root, 0o777); err != nil {
		return "", err
	}
	for n := 1; ; n++ {
		dir := filepath.Join(root, numbered(FileName(test.Test), n))
		if err := os.Mkdir(dir, 0o777); !errors.Is(err, fs.ErrExist) {
			return dir, err
		}
		if owner, err := readSummary(dir); err != nil || owner.Test != test.Test || owner.Package != test.Package {
			continue
		}
		entries, err := os.ReadDir(dir)
		for _, entry := range entries {
			if ours.MatchString(entry.Name()) {
				err = errors.Join(err, os.Remove(filepath.Join(dir, entry.Name())))
			}
		}
		return dir, err
	}
}

func numbered(name string, n int) string {
	if n == 1 {
		return name
	}
	return fmt.Sprintf("%s-%d", name, n)
}
