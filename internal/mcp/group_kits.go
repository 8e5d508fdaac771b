package mcp

import (
	"fmt"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/doctor"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/switches"
)

func init() {
	declare("kits", "list Qt kits and build the agent",
		onServer(spec{name: "qt_kits", doc: "List this machine's Qt kits, build tools and displays, and how to get what it lacks."}, listKits),
		onServer(spec{
			name: "qt_build_agent", effect: adds, long: true,
			doc: "Build the library that qtpw loads into apps, ahead of its first use, into the user's cache.",
		}, buildAgent),
	)
}

func listKits(c *call, _ struct{}) (r reply, _ error) {
	set, err := switches.Read()
	if err != nil {
		return r, err
	}
	for _, finding := range doctor.Machine(c, set) {
		r.text += fmt.Sprintf("%s: %s: %s\n", finding.Verdict, finding.Subject, finding.Detail)
	}
	return r, nil
}

type buildArgs struct {
	Qt int `json:"qt" jsonschema:"the major version: 5 or 6"`
}

func buildAgent(c *call, args buildArgs) (reply, error) {
	set, err := switches.Read()
	if err != nil {
		return reply{}, err
	}
	built, err := agent.ForMajor(c, args.Qt, launch.AgentOptions(set, c.progress))
	return reply{text: fmt.Sprintf("Qt %d: %s", built.Major, built.Dir)}, err
}
