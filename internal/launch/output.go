package launch

import (
	"strings"

	"github.com/qtpw/qtpw/agent"
)

// outputFilter drops the lines that qtpw itself causes, which would crowd out the app's own last words.
func outputFilter(onLine func(string)) func(string) bool {
	complaining := false
	return func(line string) bool {
		// A script is offered the agents for both major versions, and Qt 6 complains of the other, in two lines.
		sequel := complaining && strings.Contains(line, "Plugin uses incompatible Qt library")
		complaining = strings.HasSuffix(line, "/generic/"+agent.LibraryName+":")
		if complaining || sequel {
			return false
		}
		if onLine != nil {
			onLine(line)
		}
		return true
	}
}
