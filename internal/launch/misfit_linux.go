package launch

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/elfdeps"
)

// misfit says which of a process's libraries is too old for the agent, or "". Qt drops such a plugin without a reason.
func misfit(pid int, agents []agent.Agent) string {
	maps, _ := os.ReadFile(fmt.Sprintf("/proc/%d/maps", pid))
	loaded := slices.Compact(regexp.MustCompile(`/.*\.so.*`).FindAllString(string(maps), -1))
	for _, a := range agents {
		if !strings.Contains(string(maps), fmt.Sprintf("/libQt%dGui.", a.Major)) {
			continue
		}
		lack, found := elfdeps.FirstLack(a.Library(), loaded)
		if !found {
			continue
		}
		remedy := "build the agent on a system as old as the app's, with `qtpw agent build -o DIR`, and set QTPW_AGENT to that folder"
		if strings.HasPrefix(lack.Version, "Qt_") {
			remedy = "build the agent with a kit that is no newer than the app's Qt, by setting QTPW_QT to its prefix"
		}
		return fmt.Sprintf("the agent needs %s, and the app's %s is older; %s", lack.Version, lack.Path, remedy)
	}
	return ""
}
