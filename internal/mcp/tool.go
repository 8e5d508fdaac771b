package mcp

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// effect is what a tool does to the world, from which its annotations follow.
type effect int

const (
	looks effect = iota // changes nothing
	adds                // starts or makes something, and destroys nothing
	acts                // can do whatever the app's user could
)

// spec describes a tool to its clients.
type spec struct {
	name, doc string
	effect    effect
	long      bool // it can run as a task
	output    any  // a value of the type of its reply's data, if it has any
}

// tool is a spec and what it does.
type tool struct {
	spec
	input func() *schema
	run   func(c *call, arguments []byte) (reply, error)
}

type group struct {
	doc   string
	tools []tool
}

const defaultGroup = ""

var groups = map[string]group{}

// declare adds tools to a group, which --tools turns on by its name.
func declare(name, doc string, tools ...tool) {
	groups[name] = group{doc, append(groups[name].tools, tools...)}
}

// Groups returns what each optional group of tools is for, by its name.
func Groups() map[string]string {
	docs := map[string]string{}
	for name, g := range groups {
		if name != defaultGroup {
			docs[name] = g.doc
		}
	}
	return docs
}

func toolsOf(names []string) ([]tool, error) {
	tools := slices.Clone(groups[defaultGroup].tools)
	for _, name := range names {
		if _, ok := groups[name]; !ok {
			return nil, fmt.Errorf("unknown group of tools %q; the groups are %s", name, strings.Join(slices.Sorted(maps.Keys(Groups())), ", "))
		}
		tools = append(tools, groups[name].tools...)
	}
	return tools, nil
}

// onServer makes a tool that needs no open app. The fields of A are its arguments; those with omitempty are optional.
func onServer[A any](s spec, run func(*call, A) (reply, error)) tool {
	return typed(s, func(c *call, args A) (reply, error) {
		c.placed()
		return run(c, args)
	})
}

// onApp makes a tool that works on one app, after the calls to it that came earlier.
func onApp[A aimed](s spec, run func(*call, *app, A) (reply, error)) tool {
	return typed(s, func(c *call, args A) (reply, error) {
		a, err := c.server.pick(c, args)
		if err != nil {
			return reply{}, err
		}
		leave, err := a.enter(c)
		if err != nil {
			return reply{}, err
		}
		defer leave()
		return run(c, a, args)
	})
}

func typed[A any](s spec, run func(*call, A) (reply, error)) tool {
	return tool{s, func() *schema { return inputSchema(*new(A)) }, func(c *call, arguments []byte) (reply, error) {
		var args A
		if err := json.Unmarshal(arguments, &args); err != nil {
			return reply{}, fmt.Errorf("bad arguments: %w", err)
		}
		return run(c, args)
	}}
}

func (t tool) bind(s *Server) server.ServerTool {
	input := t.input()
	described := mcp.NewToolWithRawSchema(t.name, t.doc, input.text)
	described.Annotations = mcp.ToolAnnotation{ReadOnlyHint: new(t.effect == looks), OpenWorldHint: new(t.effect == acts)}
	if t.effect != looks {
		described.Annotations.DestructiveHint = new(t.effect == acts)
	}
	if t.long {
		described.Execution = &mcp.ToolExecution{TaskSupport: mcp.TaskSupportOptional}
	}
	if t.output != nil {
		described.RawOutputSchema = outputSchema(t.output)
	}
	return server.ServerTool{Tool: described, Handler: func(ctx context.Context, request mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		s.calls.RLock()
		defer s.calls.RUnlock()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(s.life, cancel)()
		if err := s.life.Err(); err != nil {
			return nil, err
		}
		c := s.newCall(ctx, request)
		defer c.end()
		// The library's own validation leaves out calls that run as tasks.
		if err := input.check(request.GetArguments()); err != nil {
			return c.result(reply{}, err), nil
		}
		select {
		case <-s.opened:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		return c.result(t.run(c, []byte(cmp.Or(string(request.Params.RawArguments), "{}")))), nil
	}}
}
