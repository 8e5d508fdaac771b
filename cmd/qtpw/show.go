package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/qtpw/qtpw/internal/results"
	"github.com/qtpw/qtpw/trace"
	"github.com/qtpw/qtpw/trace/viewer"
)

func init() { register(newShowCommand) }

func newShowCommand() *cobra.Command {
	var html, gif string
	var text bool
	var port int
	command := &cobra.Command{
		Use:   "show TRACE",
		Short: "Open a trace in the viewer",
		Long: `Open a trace in the viewer, which is served to this machine until Ctrl+C. TRACE is a trace file, or a folder
that holds one. With --text, --html or --gif, write the trace in that form and end.`,
		Example: `  qtpw show qtpw-results/TestSignIn/trace.qtpw
  qtpw show --text qtpw-results/TestSignIn
  qtpw show --html sign-in.html qtpw-results/TestSignIn`,
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			path, err := findTrace(args[0])
			if err != nil {
				return err
			}
			t, err := trace.Open(path)
			if err != nil {
				return err
			}
			defer t.Close() //nolint:errcheck // it was only read
			if text {
				err = viewer.WriteText(os.Stdout, t)
			}
			if command.Flags().Changed("html") {
				err = errors.Join(err, export(t, html, viewer.WriteHTML))
			}
			if command.Flags().Changed("gif") {
				err = errors.Join(err, export(t, gif, viewer.WriteGIF))
			}
			if text || html != "" || gif != "" || err != nil {
				return err
			}
			server, err := viewer.Serve(t, port)
			if err != nil {
				return err
			}
			fmt.Printf("The viewer is at %s\nPress Ctrl+C to end it.\n", server.URL)
			openForAPerson(server.URL)
			<-command.Context().Done()
			return server.Close()
		},
	}
	command.Flags().BoolVar(&text, "text", false, "print the steps, the failure and the elements at the failure")
	command.Flags().StringVar(&html, "html", "", "write the viewer and the trace to this `file`, which needs no server")
	command.Flags().StringVar(&gif, "gif", "", "write an animation of the run to this `file`")
	command.Flags().IntVar(&port, "port", 0, "serve on this `port` of 127.0.0.1, and not on any free one")
	return command
}

func findTrace(path string) (string, error) {
	var traces []string
	switch info, err := os.Stat(path); {
	case err == nil && !info.IsDir():
		return path, nil
	case err == nil:
		folders, err := results.Find(path)
		if err != nil {
			return "", err
		}
		for _, folder := range folders {
			traces = append(traces, folder.Traces...)
		}
	case !errors.Is(err, fs.ErrNotExist):
		return "", err
	case filepath.IsLocal(path):
		// A failure gives the path from its package's folder, and go test ./... runs above that.
		for below := "*/"; len(below) <= len("*/*/*/*/") && traces == nil; below += "*/" {
			traces, _ = filepath.Glob(below + path) // a name that is no pattern matches nothing
		}
	}
	switch len(traces) {
	case 0:
		return "", fmt.Errorf("there is no trace at %s; a test that passes leaves one only with QTPW_TRACE=on", path)
	case 1:
		return traces[0], nil
	}
	return "", fmt.Errorf("%s could mean %d traces; name one, or see them all with qtpw report:\n  %s", path, len(traces), strings.Join(traces, "\n  "))
}

// export leaves the file as it was if anything goes wrong before it is written.
func export(t *trace.Trace, path string, write func(io.Writer, *trace.Trace) error) error {
	if strings.HasSuffix(strings.ToLower(path), ".qtpw") {
		return fmt.Errorf("%s is the name of a trace; choose another for the output", path)
	}
	defer working(os.Stderr, "writing "+path)()
	var output bytes.Buffer
	if err := write(&output, t); err != nil {
		return err
	}
	return os.WriteFile(path, output.Bytes(), 0o666)
}

// openForAPerson starts no browser from a script. Where there is none to start, the printed address serves.
func openForAPerson(address string) {
	if term.IsTerminal(int(os.Stdout.Fd())) {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go browser.OpenURL(address) //nolint:errcheck // see above
	}
}
