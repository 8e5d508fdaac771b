//go:build !linux

package sandbox

import (
	"os"
	"path/filepath"
)

// tellAgentOfHome has the agent redirect what no variable can, unless the home is the user's own.
func (s *Sandbox) tellAgentOfHome() {
	if own, _ := os.UserHomeDir(); filepath.Clean(own) != s.Home {
		s.Env["QTPW_AGENT_HOME"] = s.Home
	}
}
