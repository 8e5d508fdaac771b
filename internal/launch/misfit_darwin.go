package launch

import "github.com/qtpw/qtpw/agent"

// misfit finds nothing: only the libraries of Linux name the versions that they need.
func misfit(int, []agent.Agent) string { return "" }
