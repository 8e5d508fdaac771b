package mcp

import (
	"errors"

	"github.com/qtpw/qtpw/internal/verb"
)

func init() {
	declare("pointer", "the bare mouse, and touch gestures",
		onApp(spec{
			name: "qt_mouse", effect: acts, output: outcome{},
			doc: "Use the bare mouse, as on a canvas. It waits for no element. Places are those of a snapshot's boxes.",
		}, useMouse),
		stepTool(spec{name: "qt_touch", doc: "Tap, flick or pinch an element."}, touchArgs.order),
	)
}

type mouseArgs struct {
	Action string `json:"action" enum:"move,click,down,up,wheel"`
	At     point  `json:"at,omitempty" jsonschema:"x, y on the screen to move to first"`
	Button string `json:"button,omitempty" enum:"left,right,middle"`
	By     [2]int `json:"by,omitempty" jsonschema:"pixels to wheel right and down"`
	appArg
}

func useMouse(c *call, a *app, args mouseArgs) (reply, error) {
	var orders []order
	if args.At != nil {
		orders = append(orders, order{Verb: verb.MouseMove.Name, Value: []any{args.At[0], args.At[1]}})
	}
	down, up := order{Verb: verb.MouseDown.Name}, order{Verb: verb.MouseUp.Name}
	if args.Button != "" {
		down.Value, up.Value = args.Button, args.Button
	}
	wheel := order{Verb: verb.MouseWheel.Name, Value: []any{args.By[0], args.By[1]}}
	orders = append(orders, map[string][]order{"click": {down, up}, "down": {down}, "up": {up}, "wheel": {wheel}}[args.Action]...)
	if len(orders) == 0 {
		return reply{}, errors.New("a move needs at")
	}
	return a.perform(c, orders...)
}

type touchArgs struct {
	targetArg
	Gesture string  `json:"gesture" enum:"tap,flick,pinch"`
	At      point   `json:"at,omitempty" jsonschema:"x, y in it, for a tap"`
	By      [2]int  `json:"by,omitempty" jsonschema:"pixels to flick right and down"`
	Scale   float64 `json:"scale,omitempty" jsonschema:"for a pinch"`
}

func (a touchArgs) order() order {
	values := map[string]any{"flick": []any{a.By[0], a.By[1]}, "pinch": a.Scale}
	return order{Verb: a.Gesture, Value: values[a.Gesture], at: pointOf(a.At)}
}
