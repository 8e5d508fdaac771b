package mcp

import (
	"context"
	"errors"
	"fmt"

	"github.com/mark3labs/mcp-go/mcp"
)

const writeTest = `Write a qtpw test of this behaviour: %s

1. Open the app, unless qt_apps lists it as open. Explore with qt_snapshot and qt_find until you know the way.
2. The test will start from a fresh app. If exploring changed anything, call qt_launch with no arguments, which also starts a new draft.
3. Do the steps that a person would. After each one that matters, assert with qt_expect what a person would check.
4. List the draft with qt_draft, and drop the detours.
5. Call qt_save_test. If the test does not pass, or asserts nothing, find the cause and mend it.
6. Report the file, the verdict, and what a reviewer should look at. If the app misbehaved, say so, and do not assert the wrong behaviour.`

func (s *Server) addPrompts() {
	s.addPrompt("write_test", "Explore the app and draft a Go test", "goal", "What the test is to show",
		func(goal string) (string, error) { return fmt.Sprintf(writeTest, goal), nil })
}

// addPrompt adds a prompt that takes one argument.
func (s *Server) addPrompt(name, doc, argument, argumentDoc string, word func(string) (string, error)) {
	prompt := mcp.NewPrompt(name, mcp.WithPromptDescription(doc),
		mcp.WithArgument(argument, mcp.ArgumentDescription(argumentDoc), mcp.RequiredArgument()))
	s.protocol.AddPrompt(prompt, func(_ context.Context, request mcp.GetPromptRequest) (*mcp.GetPromptResult, error) {
		given := request.Params.Arguments[argument]
		if given == "" {
			return nil, errors.New("give the argument " + argument)
		}
		text, err := word(given)
		if err != nil {
			return nil, err
		}
		return mcp.NewGetPromptResult(doc, []mcp.PromptMessage{mcp.NewPromptMessage(mcp.RoleUser, mcp.NewTextContent(s.withoutToken(text)))}), nil
	})
}
