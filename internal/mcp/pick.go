package mcp

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/qtpw/qtpw/internal/apps"
)

// appName is a pid, a name or a part of a title.
type appName string

func (n *appName) UnmarshalJSON(text []byte) error {
	if text[0] == '"' {
		return json.Unmarshal(text, (*string)(n))
	}
	*n = appName(text)
	return nil
}

// aimed is the arguments of a tool that works on one app.
type aimed interface {
	aim() (app appName, target string)
}

type appArg struct {
	App appName `json:"app,omitempty" jsonschema:"pid, name or title part"`
}

type targetArg struct {
	Target string `json:"target" jsonschema:"ref or selector"`
	appArg
}

type optionalTargetArg struct {
	Target string `json:"target,omitempty" jsonschema:"ref or selector"`
	appArg
}

func (a appArg) aim() (appName, string)            { return a.App, "" }
func (a targetArg) aim() (appName, string)         { return a.App, a.Target }
func (a optionalTargetArg) aim() (appName, string) { return a.App, a.Target }

// pick returns the app that a call means: the one named, else that of its ref, else the default or the only one.
// An app that has ended counts only where no other fits, so that its last words and its draft can still be had.
func (s *Server) pick(c *call, args aimed) (*app, error) {
	name, target := args.aim()
	running := s.running()
	s.mu.Lock()
	all, preferred := slices.Clone(s.apps), s.preferred
	s.mu.Unlock()
	if len(all) == 0 {
		return nil, errors.New("no app is open; use qt_launch or qt_attach")
	}
	if name == "" {
		if owner := s.ownerOf(target); owner != nil {
			return owner, nil
		}
		if preferred != nil && !preferred.isShut.Load() {
			return preferred, nil
		}
	}
	if fitting := matching(running, name); len(fitting) > 0 {
		pid, err := c.oneOf(describeAll(fitting), "give app, or make one the default with qt_attach")
		if err != nil {
			return nil, err
		}
		return fitting[slices.IndexFunc(fitting, func(a *app) bool { return a.describe().PID == pid })], nil
	}
	if ended := matching(all, name); len(ended) > 0 {
		return ended[len(ended)-1], nil
	}
	return nil, fmt.Errorf("no open app has the pid, name or title %q; the open ones are:%s", name, listing(describeAll(running)))
}

func describeAll(all []*app) (infos []apps.App) {
	for _, a := range all {
		infos = append(infos, a.describe())
	}
	return infos
}

func matching(all []*app, name appName) []*app {
	if name == "" {
		return all
	}
	fitting := apps.Matching(describeAll(all), string(name))
	return slices.DeleteFunc(slices.Clone(all), func(a *app) bool { return !hasPID(fitting, a.describe().PID) })
}

func hasPID(infos []apps.App, pid int) bool {
	return slices.ContainsFunc(infos, func(info apps.App) bool { return info.PID == pid })
}

func listing(infos []apps.App) (text string) {
	for _, info := range infos {
		text += "\n    " + info.String()
	}
	return text
}

// severalApps is the error that becomes a question to the user, where the client can ask one.
type severalApps struct {
	fitting []apps.App
	advice  string
}

func (e *severalApps) Error() string {
	return "several apps fit; " + e.advice + ":" + listing(e.fitting)
}

const appQuestion = "app"

func (e *severalApps) question() *mcp.CallToolResult {
	var pids, names []string
	for _, info := range e.fitting {
		pids, names = append(pids, strconv.Itoa(info.PID)), append(names, info.String())
	}
	return server.NewInputRequestBuilder("").Elicit(appQuestion, mcp.ElicitationParams{
		Message: "Several apps fit. Which one is meant?",
		RequestedSchema: map[string]any{
			"type": "object", "required": []string{appQuestion},
			"properties": map[string]any{appQuestion: map[string]any{"type": "string", "title": "App", "enum": pids, "enumNames": names}},
		},
	}).ToolResult()
}

// oneOf returns the pid of the only app that fits, or of the one that the user has chosen.
func (c *call) oneOf(fitting []apps.App, advice string) (pid int, _ error) {
	answer := server.ElicitationResponse(c.request.Params.InputResponses, appQuestion)
	if answer == nil && len(fitting) == 1 {
		return fitting[0].PID, nil
	}
	if answer != nil && answer.Action == mcp.ElicitationResponseActionAccept {
		content, _ := answer.Content.(map[string]any)
		if pid, _ = strconv.Atoi(strings.TrimSpace(fmt.Sprint(content[appQuestion]))); hasPID(fitting, pid) {
			return pid, nil
		}
	}
	return 0, &severalApps{fitting, advice}
}

// canElicit is true if the client can put a question to its user, and has not done so for this call.
func (c *call) canElicit() bool {
	if len(c.request.Params.InputResponses) > 0 || c.request.Params.Task != nil {
		return false
	}
	if info := server.RequestProtocolInfoFromContext(c); info != nil && info.Modern {
		return info.ClientCapabilities != nil && info.ClientCapabilities.Elicitation != nil
	}
	session := server.ClientSessionFromContext(c)
	client, known := session.(server.SessionWithClientInfo)
	_, asks := session.(server.SessionWithElicitation)
	return known && asks && client.GetClientCapabilities().Elicitation != nil
}
