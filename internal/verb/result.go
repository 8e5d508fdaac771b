package verb

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"time"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// Printable returns a step's result as the shell commands and the MCP server give it: fit for JSON, and without what
// is in a password field or has been typed into one. Only a Go test gets the real thing.
func Printable(session *step.Session, record *step.Record, result any) any {
	if result == nil {
		return nil
	}
	_ = session.LearnPasswords(session.Query) // the step may have ended the app
	switch list := result.(type) {
	case [][]any:
		result = step.Spread(list)
	case []string:
		result = step.Spread(list)
	case []Message:
		for i := range list {
			list[i].Text = session.Scrub(list[i].Text)
		}
	}
	return wire.MapLeaves(result, func(leaf any) any {
		switch v := leaf.(type) {
		case string:
			if record.Secret && v != "" {
				return step.Hidden
			}
			return session.Scrub(v)
		case image.Point:
			return json.RawMessage(fmt.Sprintf(`{"x":%d,"y":%d}`, v.X, v.Y))
		case image.Rectangle:
			return json.RawMessage(fmt.Sprintf(`{"x":%d,"y":%d,"width":%d,"height":%d}`, v.Min.X, v.Min.Y, v.Dx(), v.Dy()))
		case time.Time:
			return v.Format(time.RFC3339Nano)
		case float64:
			if math.IsNaN(v) || math.IsInf(v, 0) {
				return fmt.Sprint(v)
			}
		}
		return leaf
	})
}
