package launch

import (
	"slices"
	"strings"
)

// offscreenChatter is what Qt's offscreen platform says of ordinary windows and popups, which work all the same.
var offscreenChatter = []string{
	"This plugin does not support propagateSizeHints()",
	"This plugin does not support raise()",
	"This plugin does not support grabbing the keyboard",
}

// outputFilter drops the lines that qtpw itself causes, which would crowd out the app's own last words.
func outputFilter(onLine func(string)) func(string) bool {
	complaining := false
	return func(line string) bool {
		// A script is offered the agents for both major versions, and Qt 6 complains of the other, in two lines.
		sequel := complaining && strings.Contains(line, "Plugin uses incompatible Qt library")
		complaining = strings.HasSuffix(line, "/generic/libqtpw.so:")
		if complaining || sequel || slices.Contains(offscreenChatter, line) {
			return false
		}
		if onLine != nil {
			onLine(line)
		}
		return true
	}
}
