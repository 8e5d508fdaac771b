package mcp

import (
	"cmp"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/internal/tracing"
	"github.com/qtpw/qtpw/trace"
	"github.com/qtpw/qtpw/trace/viewer"
)

const traceKind = "trace"

func init() {
	declare("traces", "record and read traces",
		onApp(spec{name: "qt_trace_start", effect: adds, doc: "Start to record steps, pictures and elements in a new trace file, for qtpw show."}, startTrace),
		onApp(spec{name: "qt_trace_stop", effect: adds, doc: "Complete the trace."},
			func(_ *call, a *app, _ appArg) (reply, error) { return a.recordings.stop(traceKind) }),
		onServer(spec{name: "qt_trace_read", doc: "Read a trace's steps, failure and elements. With no path, list the traces."}, showTrace),
	)
}

type traceArgs struct {
	Path string `json:"path" jsonschema:"ends in .qtpw, under the working folder"`
	appArg
}

func startTrace(_ *call, a *app, args traceArgs) (reply, error) {
	return reply{text: "Recording."}, a.startRecording(traceKind, args.Path, func(file *os.File) (func() error, error) {
		if err := file.Close(); err != nil {
			return nil, err
		}
		return tracing.Record(a.Session, file.Name(), a.describe().Name)
	})
}

type showTraceArgs struct {
	Path string `json:"path,omitempty"`
}

func showTrace(c *call, args showTraceArgs) (r reply, err error) {
	if args.Path == "" {
		r.text, err = c.server.listTraces()
	} else {
		r.text, err = c.server.readTrace(args.Path)
	}
	return r, err
}

// listTraces returns the URIs of the newest traces under the working folder.
func (s *Server) listTraces() (string, error) {
	const most, deepest = 30, 8
	var paths []string
	written := map[string]int64{}
	err := fs.WalkDir(s.folder.FS(), ".", func(path string, entry fs.DirEntry, _ error) error {
		switch {
		case entry == nil || path == ".":
		case entry.IsDir() && (entry.Name()[0] == '.' || entry.Name() == "node_modules" || strings.Count(path, "/") >= deepest):
			return fs.SkipDir
		case entry.Type().IsRegular() && strings.HasSuffix(strings.ToLower(path), ".qtpw"):
			if info, err := entry.Info(); err == nil {
				paths, written[path] = append(paths, path), info.ModTime().UnixNano()
			}
		}
		return nil
	})
	slices.SortFunc(paths, func(a, b string) int { return cmp.Compare(written[b], written[a]) })
	var text string
	for _, path := range paths[:min(len(paths), most)] {
		text += traceURI + (&url.URL{Path: path}).EscapedPath() + "\n"
	}
	if len(paths) > most {
		text += fmt.Sprintf("and %d older ones\n", len(paths)-most)
	}
	return cmp.Or(text, "There is no trace under the working folder."), err
}

// readTrace returns the text form of a trace under the working folder, by its path or its URI.
func (s *Server) readTrace(path string) (_ string, err error) {
	if escaped, isURI := strings.CutPrefix(path, traceURI); isURI {
		path, err = url.PathUnescape(escaped)
	}
	if err == nil {
		path, err = s.local(path)
	}
	if err != nil {
		return "", err
	}
	opened, err := trace.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = opened.Close() }() // it was only read
	var text strings.Builder
	err = viewer.WriteText(&text, opened)
	return shortenTrace(text.String(), path), err
}

// shortenTrace keeps the end of a long list of steps, and the start of each other section.
func shortenTrace(text, path string) string {
	const mostLines = 100
	sections := strings.Split(text, "\n\n")
	for i, section := range sections {
		lines := strings.Split(section, "\n")
		if len(lines) <= mostLines {
			continue
		}
		note := fmt.Sprintf("  (%d lines are left out; qtpw show --text %q prints all)", len(lines)-mostLines, path)
		if lines[0] == "Steps" {
			lines = slices.Replace(lines, 1, 1+len(lines)-mostLines, note)
		} else {
			lines = append(lines[:mostLines], note)
		}
		sections[i] = strings.Join(lines, "\n")
	}
	return strings.Join(sections, "\n\n")
}
