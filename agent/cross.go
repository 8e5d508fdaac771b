package agent

import (
	"context"
	"debug/elf"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// CrossBuild builds the agent for another machine, with a CMake toolchain file that also leads to that machine's Qt,
// and exports it to dir. Nothing is cached, as a toolchain file does not tell all that it depends on.
func CrossBuild(ctx context.Context, toolchain string, major int, dir string, progress func(line string)) (Agent, error) {
	if !slices.Contains(Majors, major) {
		return Agent{}, fmt.Errorf("qtpw supports Qt %v and Qt 6, and not Qt %d", oldestQt, major)
	}
	toolchain, err := filepath.Abs(toolchain)
	if info, statErr := os.Stat(toolchain); err != nil || statErr != nil || info.IsDir() {
		return Agent{}, fmt.Errorf("the toolchain file %s does not exist", toolchain)
	}
	temp, err := os.MkdirTemp("", "qtpw-cross-")
	if err != nil {
		return Agent{}, err
	}
	defer func() { _ = os.RemoveAll(temp) }()

	cross := tools{cmake: "cmake", configure: []string{"-DCMAKE_TOOLCHAIN_FILE=" + toolchain, "-G", "Unix Makefiles"}}
	built := Agent{Major: major, Dir: filepath.Join(temp, "agent")}
	report := func(format string, args ...any) { progress(fmt.Sprintf(format, args...)) }
	report("building the agent for Qt %d with %s", major, toolchain)
	kit := Kit{Version: Version{Major: major}}
	if err := kit.build(ctx, cross, product{folder: "."}, filepath.Join(temp, "work"), built.Dir, report); err != nil {
		return Agent{}, fmt.Errorf("building the agent for Qt %d with %s: %w", major, toolchain, err)
	}
	return built.Export(dir)
}

// machineOf returns the processor that an ELF file is for, or "" for any other file.
func machineOf(path string) string {
	file, err := elf.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	return strings.ToLower(strings.TrimPrefix(file.Machine.String(), "EM_"))
}

// checkMachine refuses a ready-built agent for another processor than the app's. Qt would skip it without a word.
func checkMachine(app string, agent Agent) error {
	if built := machineOf(agent.Library()); app != "" && built != "" && built != app {
		return fmt.Errorf("the app is for %s, and the agent in QTPW_AGENT for %s; "+
			"`qtpw agent build --toolchain FILE -o DIR` builds one for another machine", app, built)
	}
	return nil
}
