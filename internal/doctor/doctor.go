// Package doctor checks that a machine has what tests need.
package doctor

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/cache"
	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/switches"
)

// Verdict says how much a finding matters.
type Verdict string

// The verdicts.
const (
	OK      Verdict = "ok"
	Note    Verdict = "note" // only some tests need it
	Problem Verdict = "problem"
)

// Finding is the result of one check.
type Finding struct {
	Subject string
	Verdict Verdict
	Detail  string
}

func judge(subject, detail string, err error, otherwise Verdict) Finding {
	if err != nil {
		return Finding{subject, otherwise, err.Error()}
	}
	return Finding{subject, OK, detail}
}

// Machine checks all that does not depend on an app. It builds nothing.
func Machine(ctx context.Context, set switches.Values) []Finding {
	var findings []Finding
	if set.Agent == "" {
		findings = append(findings, judge("tools", "CMake and a C++ compiler", agent.CheckTools(), Problem), cacheFolder())
	}
	findings = append(findings, eachQt(ctx, set)...)
	if runtime.GOOS == "linux" {
		findings = append(findings,
			server(set, display.Xvfb, "Xvfb", display.FindXvfb), server(set, display.Wayland, "Wayland", display.FindSway), fonts())
	}
	return findings
}

// Program checks that there is an agent for a program, and builds it if need be.
func Program(ctx context.Context, set switches.Values, name string) Finding {
	path, err := launch.FindProgram(name)
	if err != nil {
		return judge("program", "", err, Problem)
	}
	agents, err := agent.ForProgram(ctx, path, os.Getenv(agent.LibraryPath), launch.AgentOptions(set, nil))
	detail := path + " gets"
	for _, a := range agents {
		detail += fmt.Sprintf("\nthe agent for Qt %d, in %s", a.Major, a.Dir)
	}
	return judge("program", detail, err, Problem)
}

func cacheFolder() Finding {
	dir, err := cache.Dir("agents")
	if err == nil {
		err = os.MkdirAll(dir, 0o700)
	}
	return judge("cache", dir, err, Problem)
}

// eachQt finds a problem only where no major version can be served.
func eachQt(ctx context.Context, set switches.Values) []Finding {
	var findings []Finding
	usable := false
	for _, major := range agent.Majors {
		finding, ok := oneQt(ctx, set, major)
		findings, usable = append(findings, finding), usable || ok
	}
	for i := range findings {
		if !usable {
			findings[i].Verdict = Problem
		}
	}
	return findings
}

func oneQt(ctx context.Context, set switches.Values, major int) (finding Finding, usable bool) {
	subject := fmt.Sprintf("Qt %d", major)
	if set.Agent != "" {
		ready, err := agent.ForMajor(ctx, major, launch.AgentOptions(set, nil))
		return judge(subject, "a ready-built agent in "+ready.Dir, err, Note), err == nil
	}
	kit, err := agent.KitFor(major, set.Qt)
	finding = judge(subject, fmt.Sprintf("a kit of Qt %v in %s", kit.Version, kit.LibDir), err, Note)
	if err == nil && !slices.Contains(kit.Modules, "Quick") {
		finding.Verdict = Note
		finding.Detail += ", without Qt Quick, which QML apps need:\n" + agent.KitPackages(major)
	}
	return finding, err == nil
}

// server checks a display's server, which only a run on that display needs.
func server(set switches.Values, kind display.Kind, subject string, find func() (string, error)) Finding {
	path, err := find()
	if set.Display == kind {
		return judge(subject, path, err, Problem)
	}
	return judge(subject, path, err, Note)
}

func fonts() Finding {
	list, _ := exec.Command("fc-list", "--format", "%{family[0]}\n").Output()
	families := slices.Compact(slices.Sorted(strings.Lines(string(list))))
	if len(families) == 0 {
		return Finding{"fonts", Note, "fc-list finds none, so text would be drawn as boxes; install fontconfig and fonts-dejavu-core"}
	}
	return Finding{"fonts", OK, fmt.Sprintf("%d families", len(families))}
}
