package tracing

import (
	"cmp"
	"errors"
	"flag"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/qtpw/qtpw/internal/baseline"
	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/results"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/trace"
)

// startDir is the package's folder under go test. A test may leave it, for a folder that is then deleted.
var startDir, _ = os.Getwd()

func (r *Recorder) claimFolder() (err error) {
	if r.folder != nil {
		return nil
	}
	summary := results.Summary{Test: r.t.Name(), Package: testedPackage(), Shard: r.set.Shard.String(), Started: r.started}
	artifacts := flag.Lookup("test.artifacts")
	if t, ok := r.t.(interface{ ArtifactDir() string }); ok && r.set.Output == "" && artifacts != nil && artifacts.Value.String() == "true" {
		r.folder, err = results.ClaimAt(t.ArtifactDir(), summary)
		return err
	}
	root := cmp.Or(r.set.Output, "qtpw-results")
	if !filepath.IsAbs(root) {
		root = filepath.Join(startDir, root)
	}
	r.folder, err = results.Claim(root, summary)
	return err
}

// releaseFolder leaves nothing behind a script that went well: only a test has a report to be counted in.
func (r *Recorder) releaseFolder() error {
	if _, isTest := r.t.(interface{ SkipNow() }); !isTest && !r.keeps() {
		return r.folder.Discard()
	}
	return r.folder.Release(r.failed())
}

// savePictures writes the pictures of a failed comparison, if the cause is one, and adds their paths to a failure.
func (r *Recorder) savePictures(cause error, f *step.Failure) *trace.Comparison {
	var mismatch *baseline.Mismatch
	if !errors.As(cause, &mismatch) || r.t == nil {
		return nil
	}
	unclaimed := r.claimFolder()
	save := func(kind string, pixels image.Image) []byte {
		encoded, err := picture.PNG(pixels), unclaimed
		if err == nil {
			path := filepath.Join(r.folder.Path, results.FileName(mismatch.Name)+"-"+kind+".png")
			if err = os.WriteFile(path, encoded, 0o666); err == nil {
				f.Add(strings.TrimSuffix(kind, "erence"), shownPath(path))
			}
		}
		if err != nil {
			f.Add("not saved", err.Error())
		}
		return encoded
	}
	return &trace.Comparison{
		Expected: save("expected", mismatch.Expected), Actual: save("actual", mismatch.Actual),
		Difference: save("difference", picture.Difference(mismatch.Expected, mismatch.Actual)),
	}
}

func shownPath(path string) string {
	if relative, err := filepath.Rel(startDir, path); err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}
