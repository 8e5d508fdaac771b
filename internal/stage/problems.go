package stage

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// Problem is something that QML or qmllint has to say about a component.
type Problem struct {
	Level   string `json:"level"` // "error", "warning" or, for console.log, "log"
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Message string `json:"message"`
}

// String writes the problem as a compiler would.
func (p Problem) String() string {
	place := p.File
	for _, number := range []int{p.Line, p.Column} {
		if number > 0 {
			place += ":" + strconv.Itoa(number)
		}
	}
	return strings.TrimPrefix(fmt.Sprintf("%s: %s: %s", place, p.Level, p.Message), ": ")
}

// placed matches a message that starts with a file and, as a rule, a line.
var placed = regexp.MustCompile(`(?is)^((?:file://|qrc:)?/.*?\.(?:qml|m?js))(?::(-?\d+))?(?::(\d+))?(?: ?:)? (.*)$`)

func (h *Host) problemIn(level, text string) Problem {
	match := placed.FindStringSubmatch(strings.TrimSpace(text))
	if match == nil {
		return Problem{Level: level, Message: strings.TrimSpace(text)}
	}
	line, _ := strconv.Atoi(match[2])
	column, _ := strconv.Atoi(match[3])
	file := match[1]
	if u, err := url.Parse(file); err == nil && u.Scheme == "file" {
		file = u.Path
	}
	return Problem{level, h.links.Source(file), max(0, line), column, match[4]}
}

// Problems returns what the component has logged so far, each once.
func (h *Host) Problems(app step.Target) (problems []Problem, _ error) {
	const most = 100
	result, err := app.Try(step.Step{Verb: verb.Messages})
	messages, _ := result.([]verb.Message)
	for _, m := range messages {
		level, text := "warning", m.Text
		if m.Level == "debug" || m.Level == "info" {
			level = "log"
		}
		if m.Source != "" && !placed.MatchString(text) && placed.MatchString(m.Source+" ") {
			text = m.Source + " " + text
		}
		isChatter := strings.HasPrefix(text, "This plugin does not support") || strings.Contains(text, "libqtpw.so")
		if p := h.problemIn(level, text); !isChatter && len(problems) < most && !slices.Contains(problems, p) {
			problems = append(problems, p)
		}
	}
	return problems, err
}

// LoadError says why a component did not load.
type LoadError struct {
	File     string    `json:"file"`
	Problems []Problem `json:"problems"`
	Lint     []Problem `json:"lint,omitempty"`
	Hint     string    `json:"hint,omitempty"`
}

func (e *LoadError) Error() string {
	f := step.Failure{Headline: filepath.Base(e.File) + " did not load"}
	f.Add("qml", Lines(e.Problems))
	f.Add("qmllint", Lines(e.Lint))
	f.Add("hint", e.Hint)
	return f.Error()
}

// Lines writes each problem on a line.
func Lines(problems []Problem) string {
	var text strings.Builder
	for _, p := range problems {
		fmt.Fprintln(&text, p)
	}
	return text.String()
}

func (p *Plan) loadError(ctx context.Context, h *Host, problems []Problem) error {
	e := &LoadError{File: p.File, Problems: problems, Lint: h.Lint(ctx, p)}
	switch text := Lines(problems); {
	case strings.Contains(text, "Required property"):
		e.Hint = "give each required property a value"
	case p.kit != nil && (strings.Contains(text, "is not installed") || strings.Contains(text, "requires a version")):
		e.Hint = fmt.Sprintf("the host runs Qt %v; install the module, name its import path, choose the other Qt, "+
			"or name a host that brings it", p.kit.Version)
	}
	return e
}

// linter returns the path of the kit's qmllint, or "".
func (p *Plan) linter() string {
	if p.kit == nil {
		return ""
	}
	own := fmt.Sprintf("qt%d/bin", p.kit.Version.Major)
	for _, dir := range []string{own, "../" + own, "../bin", "../../bin"} {
		// /usr/bin/qmllint may be that of the other major version, so it comes last.
		if path := filepath.Join(p.kit.LibDir, dir, "qmllint"); isFile(path) {
			return path
		}
	}
	return ""
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Lint returns qmllint's findings on the component's file. It has none where the kit has no qmllint.
func (h *Host) Lint(ctx context.Context, p *Plan) (findings []Problem) {
	const patience, most = 10 * time.Second, 20
	linter := p.linter()
	if linter == "" {
		return nil
	}
	var args []string
	if p.kit.Version.Major >= 6 { // on Qt 5 it checks only the syntax
		for _, dir := range append(p.importPaths(), h.path("imports")) {
			args = append(args, "-I", dir)
		}
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	command := exec.CommandContext(ctx, linter, append(args, h.links.Linked(p.File))...)
	command.Dir = h.path("work")
	output, _ := command.CombinedOutput() // it fails when it has findings
	for line := range strings.Lines(string(output)) {
		line = strings.TrimPrefix(strings.TrimPrefix(line, "Warning: "), "Error: ")
		if finding := h.problemIn("warning", line); finding.Line > 0 && len(findings) < most {
			findings = append(findings, finding)
		}
	}
	return findings
}
