package codegen

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/step"
)

// Connect is the start of a test whose app it cannot launch, as one on another machine.
const Connect = step.Code(`qt.Connect(t, os.Getenv("APP_ENDPOINT"))`)

// SpecOf returns how a running process was started, as far as a test needs to start it again.
func SpecOf(pid int) (launch.Spec, error) {
	p := &process.Process{Pid: int32(pid)}
	command, err := p.CmdlineSlice()
	program, exeErr := p.Exe()
	dir, dirErr := p.Cwd()
	if err := errors.Join(err, exeErr, dirErr); err != nil || len(command) == 0 {
		return launch.Spec{}, fmt.Errorf("cannot read how process %d was started: %w", pid, err)
	}
	spec := launch.Spec{Program: strings.TrimSuffix(program, " (deleted)"), Args: command[1:]} // as after a rebuild
	// The name that it was called by lasts longer than the file behind it, and tells Python its virtual environment.
	called := command[0]
	if filepath.Base(called) != called && !filepath.IsAbs(called) {
		called = filepath.Join(dir, called)
	}
	for _, name := range []string{filepath.Base(called), called} {
		if found, err := exec.LookPath(name); err == nil && (name == called || found == called) && sameFile(found, spec.Program) {
			spec.Program = name
			break
		}
	}
	if namesFiles(spec.Args, dir) {
		spec.Dir = dir
	}
	variables, _ := p.Environ() // without them the test starts the app as any other
	spec.Env, spec.Locale = neededOf(variables)
	return spec, nil
}

// searchPaths are the variables by which a program finds its own parts.
var searchPaths = []string{"LD_LIBRARY_PATH", "PYTHONPATH", "QML_IMPORT_PATH", "QML2_IMPORT_PATH"}

// neededOf returns what a test would lack of a process's variables: its own search paths, and the language that its
// locators are in.
func neededOf(variables []string) (env []string, locale string) {
	values := map[string]string{}
	for _, variable := range variables {
		name, value, _ := strings.Cut(variable, "=")
		if values[name] = value; slices.Contains(searchPaths, name) && value != os.Getenv(name) {
			env = append(env, variable)
		}
	}
	locale = cmp.Or(values["LANGUAGE"], values["LC_ALL"], values["LC_MESSAGES"], values["LANG"])
	if locale = localeName.FindString(locale); strings.HasPrefix(locale, "en") {
		locale = ""
	}
	return env, locale
}

var localeName = regexp.MustCompile(`^[a-z]{2,3}(_[A-Z]{2})?`)

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, otherErr := os.Stat(b)
	return err == nil && otherErr == nil && os.SameFile(first, second)
}

// launchCall returns the call that starts the same app from a test, which `go test` runs in the test's own folder.
func launchCall(spec launch.Spec, folder string) string {
	program := spec.Program
	if filepath.Base(program) != program {
		program = pathFrom(folder, program)
	}
	words := []string{"t", step.Literal(program)}
	option := func(given bool, name string, args ...any) {
		if given {
			words = append(words, "qt."+name+"("+literals(args)+")")
		}
	}
	dir := pathFrom(folder, spec.Dir)
	option(len(spec.Args) > 0, "Args", step.Spread(spec.Args)...)
	option(dir != "." && (spec.Dir != "" || namesFiles(spec.Args, ".")), "Dir", dir)
	for _, entry := range spec.Env {
		name, value, _ := strings.Cut(entry, "=")
		option(true, "Env", name, value)
	}
	option(spec.HomeAt != "", "HomeAt", pathFrom(folder, spec.HomeAt))
	option(spec.Locale != "", "Locale", spec.Locale)
	option(spec.TimeZone != "", "TimeZone", spec.TimeZone)
	screen := spec.Display
	// A person records on their own desktop, and the test should not need one.
	option(screen.Kind == display.Xvfb || screen.Kind == display.Wayland, "Display", step.Code("qt."+exported(string(screen.Kind))))
	option(screen.Scale != 0 && screen.Scale != 1, "Scale", screen.Scale)
	option(screen.Width != 0, "ScreenSize", screen.Width, screen.Height)
	option(spec.StartTimeout != 0, "StartTimeout", spec.StartTimeout)
	option(spec.Windowless, "Windowless")
	return "qt.Launch(" + strings.Join(words, ", ") + ")"
}

func literals(args []any) string {
	texts := make([]string, len(args))
	for i, arg := range args {
		texts[i] = step.Literal(arg)
	}
	return strings.Join(texts, ", ")
}

// namesFiles reports whether any argument, or its part after "=", is the relative path of something in a folder.
// A program with such arguments must start in that folder again.
func namesFiles(args []string, dir string) bool {
	return slices.ContainsFunc(args, func(arg string) bool {
		path := arg[strings.Index(arg, "=")+1:]
		_, err := os.Stat(filepath.Join(dir, path))
		return err == nil && path != "" && !filepath.IsAbs(path)
	})
}

// pathFrom returns a path as a test in a folder should name it: relative within the project, so that the test runs
// in any checkout, and absolute outside it.
func pathFrom(folder, path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	if inProject, err := filepath.Rel(projectOf(folder), absolute); filepath.IsAbs(path) && (err != nil || !filepath.IsLocal(inProject)) {
		return path
	}
	relative, err := filepath.Rel(folder, absolute)
	if err != nil {
		return absolute
	}
	if filepath.IsLocal(relative) && relative != "." {
		relative = "./" + relative
	}
	return filepath.ToSlash(relative)
}

// projectOf returns the repository that holds a folder, or else its Go module, or else the folder.
func projectOf(folder string) string {
	for _, marker := range []string{".git", "go.mod"} {
		for dir := folder; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if _, err := os.Stat(filepath.Join(dir, marker)); err == nil {
				return dir
			}
		}
	}
	return folder
}

// programName returns what a person calls the app: the script, where an interpreter runs one.
func programName(spec launch.Spec) string {
	name := spec.Program
	if i := slices.IndexFunc(spec.Args, func(arg string) bool { return slices.Contains([]string{".py", ".qml"}, filepath.Ext(arg)) }); i >= 0 {
		name = spec.Args[i]
	}
	return cmp.Or(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), "app")
}
