package mcp

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/qtpw/qtpw/internal/codegen"
	"github.com/qtpw/qtpw/internal/draft"
)

func init() {
	declare(defaultGroup, "",
		onApp(spec{name: "qt_draft", effect: acts, doc: "List the recorded steps, after dropping some or all. The app stays as it is."}, editDraft),
		onApp(spec{
			name: "qt_save_test", effect: acts, long: true, output: savedTest{},
			doc: "Write the draft as a new Go test file, compile it, and run it on a fresh app.",
		}, saveTest),
	)
}

type draftArgs struct {
	Drop  []int `json:"drop,omitempty" jsonschema:"step numbers"`
	Reset bool  `json:"reset,omitempty"`
	appArg
}

func editDraft(_ *call, a *app, args draftArgs) (reply, error) {
	if err := a.draft.Drop(args.Drop...); err != nil {
		return reply{}, err
	}
	if args.Reset {
		a.draft.Reset()
	}
	if args.Reset || len(args.Drop) > 0 {
		a.server.draftChanged(a)
	}
	var text strings.Builder
	for i, line := range a.draft.Lines() {
		fmt.Fprintf(&text, "%d %s\n", i+1, line)
	}
	return reply{text: cmp.Or(text.String(), "The draft is empty.")}, nil
}

type saveArgs struct {
	Name string `json:"name" jsonschema:"such as TestSignIn"`
	Path string `json:"path" jsonschema:"ends in _test.go, under the working folder"`
	appArg
}

type savedTest struct {
	Path    string        `json:"path"`
	Test    string        `json:"test"`
	Verdict draft.Verdict `json:"verdict"`
	Notes   string        `json:"notes,omitempty"`
	Output  string        `json:"output,omitempty"`
}

func saveTest(c *call, a *app, args saveArgs) (reply, error) {
	if len(a.draft.Lines()) == 0 {
		return reply{}, errors.New("the draft is empty; act and assert first")
	}
	path, err := c.server.local(args.Path)
	if err == nil {
		err = codegen.Check(path, true)
	}
	if err != nil {
		return reply{}, err
	}
	file, err := a.draft.File(args.Name, path)
	if err == nil {
		err = c.server.write(path, file.Source)
	}
	if err != nil {
		return reply{}, err
	}
	saved := savedTest{Path: filepath.ToSlash(path), Test: file.Test, Notes: file.Notes()}
	saved.Verdict, saved.Output = file.Verify(c, c.progress)
	saved.Output = a.Session.Scrub(saved.Output)
	text := fmt.Sprintf("Wrote %s, as a draft for review. %s %s.\n%s%s", saved.Path, saved.Test, saved.Verdict, saved.Notes, saved.Output)
	return reply{text: text, data: saved}, nil
}
