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
	guideURI  = "qtpw://guide"
	draftURI  = "qtpw://draft"
	tracesURI = "qtpw://traces"
	traceURI  = "qtpw://trace/"
)

//go:embed guide.md
var guide string

func (s *Server) addResources() {
	s.addText(guideURI, "guide", "text/markdown", "Selectors, and the Go API that a test is written in", fullGuide)
	s.addText(draftURI, "draft", "text/x-go", "The steps so far of the app that was last used, as a Go test", s.draftSource)
	s.addText(tracesURI, "traces", "text/plain", "The traces under the working folder, the newest first", s.listTraces)
	template := mcp.NewResourceTemplate(traceURI+"{+path}", "trace",
		mcp.WithTemplateMIMEType("text/plain"), mcp.WithTemplateDescription("A trace's steps, its failure, and the elements at that time"))
	s.protocol.AddResourceTemplate(template, func(_ context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
		text, err := s.readTrace(request.Params.URI)
		return s.contents(request.Params.URI, "text/plain", text), err
	})
}

func (s *Server) addText(uri, name, kind, doc string, read func() (string, error)) {
	resource := mcp.NewResource(uri, name, mcp.WithMIMEType(kind), mcp.WithResourceDescription(doc))
	s.protocol.AddResource(resource, func(context.Context, mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
		text, err := read()
		return s.contents(uri, kind, text), err
	})
}

func (s *Server) contents(uri, kind, text string) []mcp.ResourceContents {
	return []mcp.ResourceContents{mcp.TextResourceContents{URI: uri, MIMEType: kind, Text: s.withoutToken(text)}}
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
