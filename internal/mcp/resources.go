package mcp

import (
	"context"
	_ "embed"
	"fmt"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/qtpw/qtpw/internal/verb"
)

const (
	guideURI = "qtpw://guide"
	draftURI = "qtpw://draft"
)

//go:embed guide.md
var guide string

func (s *Server) addResources() {
	s.addText(guideURI, "guide", "text/markdown", "Selectors, and the Go API that a test is written in", fullGuide)
	s.addText(draftURI, "draft", "text/x-go", "The steps so far of the app that was last used, as a Go test", s.draftSource)
}

func (s *Server) addText(uri, name, kind, doc string, read func() (string, error)) {
	resource := mcp.NewResource(uri, name, mcp.WithMIMEType(kind), mcp.WithResourceDescription(doc))
	s.protocol.AddResource(resource, func(context.Context, mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
		text, err := read()
		return []mcp.ResourceContents{mcp.TextResourceContents{URI: uri, MIMEType: kind, Text: s.withoutToken(text)}}, err
	})
}

func (s *Server) draftSource() (string, error) {
	s.mu.Lock()
	a := s.latest
	s.mu.Unlock()
	if a == nil {
		return "// No app has been opened.\n", nil
	}
	file, err := a.draft.File("", "")
	return string(file.Source), err
}

func fullGuide() (string, error) {
	text := guide
	for _, v := range verb.All() {
		text += fmt.Sprintf("- `%s`: %s\n", strings.TrimSpace(v.Name+" "+v.Usage()), v.Doc)
	}
	return text, nil
}
