package inspect

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

var (
	//go:embed python.py
	pythonDriver string
	//go:embed vtk.py
	vtkScript string
)

// EvalPython runs code among the globals of the app's main module, and returns the value of its last expression.
func EvalPython(r *step.Run, source string) (any, error) {
	value, err := runPython(r, source, "main")
	return r.Session.ScrubValue(value), err
}

// runPython returns a script's result. Its scope is "main", or "own" for globals of its own.
func runPython(r *step.Run, source, scope string) (any, error) {
	reply, err := r.Act(wire.Request{Op: "python", Args: []any{pythonDriver, strings.TrimPrefix(source, "\uFEFF"), scope}})
	if err != nil || reply.Value == nil { // nil while the code blocks in a dialog
		return nil, err
	}
	answer, ok := wire.Decode(reply.Value).(map[string]any)
	if !ok {
		return nil, r.Fail("the app's Python gave no answer; it needs the module traceback")
	}
	if traceback, raised := answer["error"].(string); raised {
		lines := strings.Split(strings.TrimSpace(traceback), "\n")
		failure := r.Fail("%s", lines[len(lines)-1])
		failure.Add("python", traceback)
		return nil, failure
	}
	return answer["value"], nil
}

// VTKView is a widget that VTK draws in.
type VTKView struct {
	Type      string        `json:"type"`
	ID        string        `json:"id,omitempty"`
	Box       wire.Box      `json:"box"`
	Renderers []VTKRenderer `json:"renderers"`
}

// VTKRenderer is a scene in a [VTKView].
type VTKRenderer struct {
	Camera *VTKCamera `json:"camera,omitempty"` // nil until it has first been drawn
	Actors []VTKActor `json:"actors"`
}

// VTKCamera is the active camera of a [VTKRenderer].
type VTKCamera struct {
	Position   [3]float64 `json:"position"`
	FocalPoint [3]float64 `json:"focalPoint"`
	ViewUp     [3]float64 `json:"viewUp"`
	ViewAngle  float64    `json:"viewAngle"`
	Parallel   bool       `json:"parallel"`
}

// VTKActor is an actor, a volume or another prop. What its class lacks is zero.
type VTKActor struct {
	Class    string     `json:"class"`
	Visible  bool       `json:"visible"`
	Position [3]float64 `json:"position"`
	Bounds   [6]float64 `json:"bounds"` // the least and the greatest x, then y, then z
	Color    [3]float64 `json:"color"`
	Opacity  float64    `json:"opacity"`
	Points   int        `json:"points"`
	Cells    int        `json:"cells"`
}

// VTKViews lists the views that show, from the top left.
type VTKViews []VTKView

// ReadVTK returns the app's VTK views.
func ReadVTK(r *step.Run) (VTKViews, error) {
	described, err := runPython(r, vtkScript, "own")
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(described)
	if err != nil {
		return nil, err
	}
	views := VTKViews{}
	err = json.Unmarshal(text, &views)
	return views, err
}

func (views VTKViews) String() string {
	var text strings.Builder
	for _, view := range views {
		fmt.Fprintf(&text, "- %s [size=%dx%d]\n", typeAndID(view.Type, view.ID), view.Box[2], view.Box[3])
		for _, renderer := range view.Renderers {
			text.WriteString("  - renderer\n")
			if c := renderer.Camera; c != nil {
				fmt.Fprintf(&text, "    - camera at %.4g, looking at %.4g, up %.4g, angle %.4g%s\n",
					c.Position, c.FocalPoint, c.ViewUp, c.ViewAngle, flag(c.Parallel, "parallel"))
			}
			for _, a := range renderer.Actors {
				fmt.Fprintf(&text, "    - %s at %.4g, bounds %.4g, colour %.3g, opacity %.3g, %d points, %d cells%s\n",
					a.Class, a.Position, a.Bounds, a.Color, a.Opacity, a.Points, a.Cells, flag(!a.Visible, "hidden"))
			}
		}
	}
	return cmp.Or(text.String(), "No VTK view shows.\n")
}
