package agent

import (
	"fmt"
	"slices"
	"strings"
)

// abi is what a plugin must share with its app besides Qt. On Linux it is the zero value, which fits any.
type abi struct {
	compiler string
	arch     string
	debug    bool
}

func (a abi) String() string {
	kind := "release"
	if a.debug {
		kind = "debug"
	}
	return strings.TrimSpace(fmt.Sprintf("%s %s %s build", a.compiler, a.arch, kind))
}

// difference names the first thing that keeps an app from loading a plugin, or is "".
func (a abi) difference(plugin abi) string {
	switch {
	case a == abi{}:
		return ""
	case a.compiler != plugin.compiler:
		return "compiler"
	case a.arch != plugin.arch:
		return "architecture"
	case a.debug != plugin.debug:
		return "debug or release build"
	}
	return ""
}

// suiting returns those builds of the kits with which an app can load a plugin.
func suiting(app abi, kits []Kit) (suitable []Kit, _ error) {
	var others string
	for _, kit := range kits {
		for _, kit.abi = range kit.abis() {
			if difference := app.difference(kit.abi); difference == "" {
				suitable = append(suitable, kit)
				break
			} else if line := fmt.Sprintf("\n  %s has another %s: %v", kit.LibDir, difference, kit.abi); !strings.Contains(others, line) {
				others += line
			}
		}
	}
	if len(suitable) == 0 {
		return nil, fmt.Errorf("the app (%v) cannot load an agent from any kit here; set QTPW_QT to the kit that it was built with%s",
			app, others)
	}
	return suitable, nil
}

// checkFit refuses an agent that the app could not load. Qt would skip it without a word.
func checkFit(app abi, agent Agent) error {
	built := abisOf(agent.Library())
	if len(built) == 0 || slices.ContainsFunc(built, func(one abi) bool { return app.difference(one) == "" }) {
		return nil
	}
	return fmt.Errorf("the app (%v) cannot load the agent in %s, which has another %s (%v); "+
		"set QTPW_QT to the app's kit, and build the agents of QTPW_AGENT anew if you use that", app, agent.Dir, app.difference(built[0]), built[0])
}
