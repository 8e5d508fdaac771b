// Package agent holds the C++ that runs inside an app, and builds it.
//
// The agent is built with CMake on first use, against a Qt kit that suits the app, and is kept in the user's cache
// folder under a name that follows from its sources and the kit. Tests do not import this package.
package agent

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
)

// Majors lists the major versions of Qt that the agent supports.
var Majors = []int{6, 5}

// Options says where agents come from.
type Options struct {
	Kit      string // the prefix of the kit to build with; "" for any on the machine
	Prebuilt string // a folder that Export has filled; nothing is built then
	// Progress is told how far a build is, a line at a time. It may be nil.
	Progress func(line string)
}

// Agent is the agent, built for one major version of Qt.
type Agent struct {
	Major int
	Dir   string // belongs on QT_PLUGIN_PATH
	// Preload belongs on LD_PRELOAD, where it keeps Dir among the plugin paths of a program that chooses its own. It
	// is set for the first of a program's agents.
	Preload string
}

// Library returns the agent's core, which loads the modules beside it as the app needs them.
func (a Agent) Library() string { return filepath.Join(a.Dir, "generic", LibraryName) }

// ForProgram returns the agent for a program that will run with this value of [LibraryPath]. A script, an
// interpreter or a wrapper does not tell which Qt it will load, and gets an agent for each major version at hand.
// A static program that has the agent linked in gets none.
func ForProgram(ctx context.Context, program, libraryPath string, options Options) ([]Agent, error) {
	needs, err := inspect(program, libraryPath)
	if err != nil || needs.linked {
		return nil, err
	}
	agents := make([]Agent, 1)
	if needs.major != 0 {
		agents[0], err = provide(ctx, needs, options)
	} else {
		agents, err = All(ctx, options)
	}
	if err == nil && preloadName != "" {
		agents[0].Preload = filepath.Join(agents[0].Dir, preloadName)
	}
	return agents, err
}

// ForLibrary returns the agent for an app that has loaded this library of Qt, such as libQt6Core.so.6.
func ForLibrary(ctx context.Context, library string, options Options) (Agent, error) {
	needs := needsOf(filepath.Base(library), library)
	if needs.major == 0 {
		return Agent{}, fmt.Errorf("%s is not a library of Qt", library)
	}
	return provide(ctx, needs, options)
}

// ForMajor returns the agent that serves the most apps of one major version of Qt.
func ForMajor(ctx context.Context, major int, options Options) (Agent, error) {
	return provide(ctx, needs{major: major}, options)
}

// All returns an agent for each major version of Qt for which there is a kit, or a ready-built agent.
func All(ctx context.Context, options Options) ([]Agent, error) {
	var agents []Agent
	var lacks []error
	for _, major := range Majors {
		agent, err := ForMajor(ctx, major, options)
		if IsLack(err) {
			lacks = append(lacks, err)
		} else if err != nil {
			return nil, err
		} else {
			agents = append(agents, agent)
		}
	}
	if len(agents) == 0 {
		return nil, errors.Join(lacks...)
	}
	return agents, nil
}

// Export copies the agent into dir, which Options.Prebuilt can then name, and returns the copy.
func (a Agent) Export(dir string) (Agent, error) {
	exported := prebuilt(dir, a.Major)
	if _, err := os.Stat(exported.Library()); err == nil {
		if err := os.RemoveAll(exported.Dir); err != nil {
			return Agent{}, err
		}
	}
	return exported, os.CopyFS(exported.Dir, os.DirFS(a.Dir))
}

func prebuilt(dir string, major int) Agent {
	return Agent{Major: major, Dir: filepath.Join(dir, fmt.Sprintf("qt%d", major))}
}

// lackError says that the machine has nothing for one major version of Qt.
type lackError struct{ error }

// IsLack reports whether an error only says that the machine has no kit or agent for a major version of Qt.
func IsLack(err error) bool { return errors.As(err, new(lackError)) }

func provide(ctx context.Context, needs needs, options Options) (Agent, error) {
	if !slices.Contains(Majors, needs.major) || needs.version.known() && needs.version.compare(oldestQt) < 0 {
		return Agent{}, fmt.Errorf("qtpw supports Qt %v and Qt 6, and not Qt %s", oldestQt, needs)
	}
	if options.Prebuilt != "" {
		agent := prebuilt(options.Prebuilt, needs.major)
		if _, err := os.Stat(agent.Library()); err != nil {
			return Agent{}, lackError{fmt.Errorf(
				"QTPW_AGENT has no agent for Qt %d: %s is missing; `qtpw agent build --qt %[1]d -o %[3]s` makes it",
				needs.major, agent.Library(), options.Prebuilt)}
		}
		return agent, errors.Join(checkFit(needs.abi, agent), checkMachine(needs.machine, agent))
	}
	kit, err := chooseKit(needs, options.Kit)
	if err != nil {
		return Agent{}, lackError{err}
	}
	return kit.agent(ctx, options.Progress)
}
