package launch

import (
	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/inject"
	"github.com/qtpw/qtpw/internal/pedeps"
)

// misfit says how the agent differs from the Qt that a process has loaded, or "". Qt drops such a plugin without a reason.
func misfit(pid int, agents []agent.Agent) string {
	gui := loadedGui(pid)
	qt, _ := pedeps.ParseQt(gui)
	for _, a := range agents {
		if a.Major != qt.Major {
			continue
		}
		if err := a.Suits(gui); err != nil {
			return err.Error()
		}
		if lack := inject.Lack(pid, a.Library()); lack != "" {
			return lack + ", which the agent needs; set QTPW_QT to the kit that the app was built with"
		}
	}
	return ""
}
