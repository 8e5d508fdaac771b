package stage

import (
	"cmp"
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/project"
)

//go:embed Stage.qml
var stageFile []byte

// detachedScript makes a component that sees none of the stage's ids and properties, as a library has no context.
const detachedScript = ".pragma library\nfunction createComponent(url) { return Qt.createComponent(url); }\n"

// Host is the files of one host, in its private desktop.
type Host struct {
	dir   string
	links *project.Links // made when it first presents
}

// NewHost returns a host for this plan or for any with the same key, and completes the spec that starts it.
func (p *Plan) NewHost(spec launch.Spec) (*Host, launch.Spec) {
	h := &Host{}
	spec.Program, spec.Windowless = p.Host[0], true
	spec.Prepare = func(root string, spec launch.Spec) (launch.Spec, error) {
		h.dir = filepath.Join(root, "preview")
		return h.prepare(p, spec)
	}
	return h, spec
}

func (h *Host) path(name string) string { return filepath.Join(h.dir, name) }

func (h *Host) prepare(p *Plan, spec launch.Spec) (launch.Spec, error) {
	stage := h.path("stage/Stage.qml")
	for _, dir := range []string{"stage", "imports", "resources", "bin", "printed", "work"} {
		if err := os.MkdirAll(h.path(dir), 0o700); err != nil {
			return spec, err
		}
	}
	if err := errors.Join(os.WriteFile(stage, stageFile, 0o600),
		os.WriteFile(h.path("stage/detached.js"), []byte(detachedScript), 0o600), h.writeStubs(p.Stubs)); err != nil {
		return spec, err
	}
	args := slices.Concat(p.Host[1:], spec.Args)
	if !slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, "{}") }) {
		args = append(args, "{}")
	}
	for i := range args {
		args[i] = strings.ReplaceAll(args[i], "{}", stage)
	}
	// What the component writes by a relative path must not land among the user's files.
	spec.Args, spec.Dir = args, cmp.Or(spec.Dir, h.path("work"))

	imports := append(p.importPaths(), h.path("imports"))
	spec.Env = slices.Concat([]string{
		"QT_QUICK_CONTROLS_HOVER_ENABLED=1", // as on a desktop; the offscreen platform claims to have no pointer
		"QML_DISABLE_DISK_CACHE=1",          // it goes by a file's time, and would hide an edit that kept it
	}, spec.Env)
	spec.Env = append(spec.Env, prepended(spec.Env, "QML2_IMPORT_PATH", imports...),
		prepended(spec.Env, "QML_IMPORT_PATH", imports...), prepended(spec.Env, "PATH", h.path("bin")))
	if conf := p.Project.ControlsConf; conf != "" && os.Getenv("QT_QUICK_CONTROLS_CONF") == "" {
		spec.Env = append([]string{"QT_QUICK_CONTROLS_CONF=" + conf}, spec.Env...)
	}
	return spec, nil
}

// prepended returns a variable with some folders before those that the host would have had.
func prepended(env []string, name string, dirs ...string) string {
	rest := os.Getenv(name)
	for _, entry := range env {
		if value, ok := strings.CutPrefix(entry, name+"="); ok {
			rest = value
		}
	}
	return name + "=" + strings.Join(slices.Concat(dirs, filepath.SplitList(rest)), string(filepath.ListSeparator))
}

// stubScript notes a call as its number of words and then the words, each ended by a zero byte. It uses only what is
// built into the shell, as any other program may be a stub too.
const stubScript = `#!/bin/sh
printf '%s\0' "$(($# + 1))" "${0##*/}" "$@" >>"${0%/*}/../calls"
while IFS= read -r line || [ -n "$line" ]; do printf '%s\n' "$line"; done <"${0%/*}/../printed/${0##*/}"
`

func (h *Host) writeStubs(stubs map[string]string) (err error) {
	for name, printed := range stubs {
		err = errors.Join(err, os.WriteFile(h.path("bin/"+name), []byte(stubScript), 0o700), //nolint:gosec // a program
			os.WriteFile(h.path("printed/"+name), []byte(printed), 0o600))
	}
	return err
}

// StubCalls returns the attempts so far to run a program that a stub replaces, each as its name and its arguments.
func (h *Host) StubCalls() (calls [][]string) {
	text, _ := os.ReadFile(h.path("calls")) // there is none before the first call
	for words := strings.Split(string(text), "\x00"); len(words) > 1; {
		count, err := strconv.Atoi(words[0])
		if err != nil || count < 1 || count+1 >= len(words) {
			break // a call that is being written
		}
		calls, words = append(calls, words[1:count+1]), words[count+1:]
	}
	return calls
}
