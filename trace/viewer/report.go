package viewer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/results"
	"github.com/qtpw/qtpw/trace"
)

const thumbnailSide = 520

// Report tells of a report that was written.
type Report struct {
	Page          string   // the path of its index.html
	Tests, Failed int      // an interrupted test counts as failed
	Notes         []string // the files that could not be read, which the page lists too
}

// WriteReport writes one report on the results at or below some folders. It goes into the folder out, as index.html
// and a page for each trace, all of which work from file://.
func WriteReport(out string, folders ...string) (Report, error) {
	found, err := results.Find(folders...)
	if err != nil {
		return Report{}, err
	}
	r := reporter{out: out, Report: Report{Page: filepath.Join(out, "index.html")}}
	if len(found) > 0 {
		if err := r.prepare(); err != nil {
			return Report{}, err
		}
	}
	var tests []reportedTest
	for _, folder := range found {
		test, err := r.read(folder)
		if err != nil {
			return Report{}, err
		}
		if test.Test != "" {
			tests = append(tests, test)
		}
	}
	if len(tests) == 0 {
		return Report{}, errors.New(strings.Join(append([]string{"no test results in " + strings.Join(folders, ", ")}, r.Notes...), "\n"))
	}
	err = r.writeIndex(tests)
	return r.Report, err
}

type reporter struct {
	Report
	out   string
	pages int
}

type reportedTest struct {
	results.Summary
	failure, picture string
	explained        bool // by a failed step
	traces           []string
}

const reportTitle = "qtpw report"

// prepare clears the folder of an earlier report, and refuses one whose index.html is somebody else's.
func (r *reporter) prepare() error {
	page, err := os.ReadFile(r.Page)
	if err != nil {
		return os.MkdirAll(r.out, 0o777)
	}
	if !bytes.Contains(page, []byte("<title>"+reportTitle+"</title>")) {
		return fmt.Errorf("%s is not a qtpw report, and would be overwritten; choose another folder", r.Page)
	}
	for n := 1; os.Remove(filepath.Join(r.out, tracePage(n))) == nil; n++ {
		continue
	}
	return nil
}

func tracePage(n int) string { return fmt.Sprintf("trace-%d.html", n) }

func (r *reporter) read(folder results.Found) (reportedTest, error) {
	test := reportedTest{Summary: folder.Summary}
	if folder.Err != nil {
		r.Notes = append(r.Notes, folder.Err.Error())
	}
	for _, path := range folder.Traces {
		t, err := trace.Open(path)
		if err != nil {
			r.Notes = append(r.Notes, err.Error())
			continue
		}
		if err := errors.Join(r.addTrace(&test, t), t.Close()); err != nil {
			return test, fmt.Errorf("%s: %w", path, err)
		}
	}
	return test, nil
}

func (r *reporter) addTrace(test *reportedTest, t *trace.Trace) error {
	if test.Test == "" {
		test.Summary = results.Summary{Test: t.Test, Package: t.Package, Status: statusOf(t), Started: t.Started}
	}
	test.Duration = max(test.Duration, t.Duration())
	r.pages++
	test.traces = append(test.traces, tracePage(r.pages))
	if err := writeFile(filepath.Join(r.out, tracePage(r.pages)), func(w io.Writer) error { return WriteHTML(w, t) }); err != nil {
		return err
	}
	// Of a test's several apps, the one with a failed step has most to say.
	if verdict(t) == "" || test.explained {
		return nil
	}
	test.failure, test.picture, test.explained = verdict(t), "", slices.ContainsFunc(t.Steps, trace.Step.Failed)
	area := t.Extent(keyFrame(t))
	if area.Empty() {
		return nil
	}
	screen, err := t.Player().Picture(keyFrame(t), area, fit(area, thumbnailSide))
	if err != nil || screen.Rect.Empty() {
		return err
	}
	test.picture = dataURL("image/png", picture.PNG(screen))
	return nil
}

func (r *reporter) writeIndex(tests []reportedTest) error {
	order := []results.Status{results.Failed, results.Interrupted, results.Passed}
	slices.SortStableFunc(tests, func(a, b reportedTest) int {
		return cmp.Or(slices.Index(order, a.Status)-slices.Index(order, b.Status), cmp.Compare(a.Package, b.Package), cmp.Compare(a.Test, b.Test))
	})
	started := tests[0].Started
	for _, test := range tests {
		if r.Tests++; test.Status != results.Passed {
			r.Failed++
		}
		if test.Started.Before(started) {
			started = test.Started
		}
	}
	data := object{"started": started, "notes": r.Notes, "tests": each(tests, func(t reportedTest) object {
		return object{
			"name": t.Test, "package": t.Package, "shard": t.Shard, "status": t.Status, "duration": milliseconds(t.Duration),
			"failure": t.failure, "picture": t.picture, "traces": t.traces,
		}
	})}
	return writeFile(r.Page, func(w io.Writer) error { return writePage(w, reportTitle, "report", []string{"base", "report"}, data) })
}

func writeFile(path string, write func(io.Writer) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}
