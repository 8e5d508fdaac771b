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
	var value any
	err := runPython(r, source, false, &value)
	return r.Session.ScrubValue(wire.MapLeaves(value, plainNumber)), err
}

// plainNumber keeps Python's difference between 1 and 1.0.
func plainNumber(leaf any) any {
	number, ok := leaf.(json.Number)
	if !ok {
		return leaf
	}
	if whole, err := number.Int64(); err == nil {
		return int(whole)
	}
	fraction, _ := number.Float64() // an integer too large even for that is infinite
	return fraction
}

// runPython decodes a script's result. A private script has globals of its own.
func runPython(r *step.Run, source string, private bool, result any) error {
	request, err := json.Marshal(map[string]any{"source": strings.TrimPrefix(source, "\uFEFF"), "private": private})
	if err != nil {
		return err
	}
	reply, err := r.Act(wire.Request{Op: "python", Args: []any{pythonDriver, string(request)}})
	if err != nil || reply.Value == nil { // nil while the code blocks in a dialog
		return err
	}
	answer := struct {
		Value any
		Error string
	}{Value: result}
	decoder := json.NewDecoder(strings.NewReader(fmt.Sprint(reply.Value)))
	decoder.UseNumber()
	if err := decoder.Decode(&answer); err != nil {
		return r.Fail("the app's Python gave no answer; it needs the modules ast, json and traceback")
	}
	if answer.Error != "" {
		lines := strings.Split(strings.TrimSpace(answer.Error), "\n")
		failure := r.Fail("%s", lines[len(lines)-1])
		failure.Add("python", answer.Error)
		return failure
	}
	return nil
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
	views := VTKViews{}
	err := runPython(r, vtkScript, true, &views)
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
