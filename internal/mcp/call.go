package mcp

import (
	"context"
	"encoding/base64"
	"errors"
	"image"
	"strings"
	"sync"
	"time"

	"github.com/disintegration/imaging"
	"github.com/mark3labs/mcp-go/mcp"

	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/step"
)

const (
	heartbeat = time.Second
	// Models shrink a larger picture themselves, and some clients refuse a longer one.
	longestSide  = 1280
	largestImage = 700 << 10
)

// call is one use of a tool. As a context it ends when the client cancels.
type call struct {
	context.Context
	server  *Server
	request mcp.CallToolRequest
	// placed lets the next call in, once this one has its place in a queue or needs none.
	placed func()

	mu       sync.Mutex
	timer    *time.Timer // nil unless the client wants progress, and the call still runs
	reported int
	doing    string
}

// reply is what a tool answers. Some clients show a model only the data, so where there is any it says all.
type reply struct {
	text  string
	data  any
	image image.Image
}

func (s *Server) newCall(ctx context.Context, request mcp.CallToolRequest) *call {
	c := &call{Context: ctx, server: s, request: request, placed: s.turnstile.pass(), doing: "waiting"}
	if meta := request.Params.Meta; meta != nil && meta.ProgressToken != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.timer = time.AfterFunc(heartbeat, func() { c.progress("") })
	}
	return c
}

// progress tells the client what the call is doing, and repeats that until there is news.
func (c *call) progress(doing string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.timer == nil {
		return
	}
	if c.reported++; doing != "" {
		c.doing = doing
	}
	c.timer.Reset(heartbeat)
	_ = c.server.protocol.SendNotificationToClient(c, "notifications/progress", map[string]any{ // the client may have left
		"progressToken": c.request.Params.Meta.ProgressToken, "progress": c.reported, "message": c.doing,
	})
}

func (c *call) end() {
	c.placed()
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.timer != nil {
		c.timer.Stop()
		c.timer = nil
	}
}

func (c *call) result(r reply, err error) *mcp.CallToolResult {
	if several, ok := errors.AsType[*severalApps](err); ok && c.canElicit() {
		return several.question()
	}
	if err != nil {
		return mcp.NewToolResultError(c.server.withoutToken(err.Error()))
	}
	result := mcp.NewToolResultText(c.server.withoutToken(strings.TrimRight(r.text, "\n")))
	result.StructuredContent = r.data
	if r.image != nil {
		result.Content = append(result.Content, mcp.NewImageContent(encodeCapped(r.image), "image/png"))
	}
	return result
}

func (s *Server) withoutToken(text string) string {
	if s.config.Token == "" {
		return text
	}
	return strings.ReplaceAll(text, s.config.Token, step.Hidden)
}

func encodeCapped(whole image.Image) string {
	for fitted, side := whole, longestSide; ; side = side * 3 / 4 {
		if size := fitted.Bounds().Size(); max(size.X, size.Y) <= longestSide {
			if file := picture.PNG(fitted); len(file) <= largestImage {
				return base64.StdEncoding.EncodeToString(file)
			}
		}
		fitted = imaging.Fit(whole, side, side, imaging.CatmullRom)
	}
}
