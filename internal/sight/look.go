package sight

import (
	"fmt"
	"math"
	"slices"

	"github.com/qtpw/qtpw/internal/choose"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/wire"
)

// Detail is how much a snapshot says of each element.
type Detail string

// The tiers of detail. Each adds to the one before.
const (
	Core       Detail = "core"
	Geometry   Detail = "geometry"
	Everything Detail = "properties"
)

const (
	mostElements = 50_000 // fetched
	mostMeasured = 600    // more than any budget shows
	mostRead     = 40     // with all their properties
	wholeShare   = 90     // a frame or a rounded corner is not worth a word
	outOfView    = -1
)

// View says what [Look] is to show.
type View struct {
	Root   int  // a ref; 0 for the whole app
	Depth  int  // levels below the root or the windows; 0 for all
	Hidden bool // hidden, covered and scrolled-out elements too
	Detail Detail
	Budget int // in bytes
	Name   Namer
}

// Look returns what a person sees, as YAML. Comments at its end say what was left out.
func Look(ask choose.Ask, view View) (string, error) {
	request := wire.Request{Op: "tree", Args: []any{math.MaxInt32, mostElements}, Fields: wire.WithValue}
	if view.Root != 0 {
		request.Selector = selector.OfRef(view.Root).OrHidden()
	}
	if view.Hidden {
		request.Fields |= wire.WithHidden
	}
	detailed := view.Detail == Geometry || view.Detail == Everything
	if detailed {
		request.Fields |= wire.WithBox | wire.WithIdentity
	}
	reply, err := ask(request)
	if err != nil {
		return "", err
	}
	if len(reply.Nodes) == 0 {
		return "# The app shows no window.\n", nil
	}
	trees := nest(reply.Nodes)
	for _, tree := range trees {
		if !detailed {
			tree.children = fold(tree.children, tree.Name)
		}
	}
	if view.Root == 0 {
		trees = floatingFirst(trees)
	}
	unseen, err := dropUnseen(ask, trees, view)
	if err != nil {
		return "", err
	}
	deeper := 0
	if flatten(trees); view.Depth > 0 {
		deeper = prune(&element{children: trees}, func(e *element) bool { return e.Depth <= view.Depth })
	}
	if detailed {
		if err := addDetails(ask, trees, view.Detail); err != nil {
			return "", err
		}
	}
	text, left := render(trees, view.Budget, view.Name)
	if left+deeper > 0 {
		text += fmt.Sprintf("# Trimmed: %d elements are left out, under those marked [more=N]. "+
			"Take one of these as the target, or search with find.\n", left+deeper)
	}
	if reply.Value == false {
		text += fmt.Sprintf("# Only the first %d elements were read. Take a part as the target.\n", mostElements)
	}
	return text + unseen, nil
}

// dropUnseen takes out what is covered or scrolled away, marks what partly shows, and returns a comment on it.
func dropUnseen(ask choose.Ask, trees []*element, view View) (comments string, _ error) {
	shares := map[*element]int{}
	var covered, scrolled, unchecked int
	var sift func(e *element) bool
	sift = func(e *element) (unseen bool) {
		e.children = slices.DeleteFunc(e.children, sift)
		share, measured := shares[e]
		switch {
		case !measured || share > 0 || view.Hidden || e.Depth == 0 || len(e.children) > 0:
			return false
		case share == outOfView:
			scrolled++
		default:
			covered++
		}
		return true
	}
	known := func(e *element) bool {
		_, measured := shares[e]
		return measured || e.States.Has(wire.IsHidden)
	}
	// Dropping makes room for elements that have not been measured yet. Each round ranks them all, so the rounds grow.
	for batch := mostMeasured; ; batch *= 2 {
		wanted := byImportance(trees)
		if !slices.ContainsFunc(wanted[:min(len(wanted), mostMeasured)], func(e *element) bool { return !known(e) }) {
			break
		}
		wanted = slices.DeleteFunc(wanted[:min(len(wanted), batch)], known)
		// A person who asks for one window would raise it.
		answers, late, err := askEach(ask, "shares", view.Root == 0, wanted)
		if err != nil {
			return "", err
		}
		unchecked += late
		for i, e := range wanted {
			if shares[e], _ = answers[i].(int); shares[e] < wholeShare {
				e.notes = fmt.Sprintf(" [visible=%d%%]", max(0, shares[e]))
			}
		}
		for _, tree := range trees {
			sift(tree)
		}
	}
	if covered+scrolled > 0 {
		comments = fmt.Sprintf("# Not shown: %d covered, %d scrolled out of view. Ask for hidden elements to list them.\n", covered, scrolled)
	}
	if unchecked > 0 {
		comments += fmt.Sprintf("# There was no time to check whether %d elements are covered. Take a part as the target.\n", unchecked)
	}
	return comments, nil
}

// askEach runs an operation that takes a flag and refs, and returns its answer for each element, and its count.
func askEach(ask choose.Ask, op string, flag bool, elements []*element) (_ []any, count int, _ error) {
	args := []any{flag}
	for _, e := range elements {
		args = append(args, e.Ref)
	}
	reply, err := ask(wire.Request{Op: op, Args: args})
	if err != nil {
		return nil, 0, err
	}
	answers, _ := wire.Decode(reply.Value).([]any)
	if len(answers) != len(elements) {
		return nil, 0, fmt.Errorf("%w: %d answers for %d elements", wire.ErrProtocol, len(answers), len(elements))
	}
	return answers, reply.Count, nil
}

// The states that a snapshot's line leaves out.
var finerStates = []struct {
	state wire.States
	name  string
}{
	{wire.IsCheckable, "checkable"}, {wire.IsExpandable, "expandable"}, {wire.IsEditable, "editable"},
	{wire.IsModal, "modal"}, {wire.IsPopup, "popup"},
}

func geometry(node wire.Node) (notes string) {
	for _, finer := range finerStates {
		if node.States.Has(finer.state) {
			notes += " [" + finer.name + "]"
		}
	}
	if node.Type != "" {
		notes += " [type=" + word(node.Type) + "]"
	}
	if node.ID != "" {
		notes += " [id=" + word(node.ID) + "]"
	}
	box := node.Bounds()
	return notes + fmt.Sprintf(" [box=%d,%d,%d,%d]", box.Min.X, box.Min.Y, box.Dx(), box.Dy())
}

func addDetails(ask choose.Ask, trees []*element, detail Detail) error {
	all := byImportance(trees)
	for _, e := range all {
		e.notes += geometry(e.Node)
	}
	if detail != Everything {
		return nil
	}
	all = all[:min(len(all), mostRead)]
	answers, _, err := askEach(ask, "properties", false, all)
	for i, answer := range answers {
		properties, _ := answer.(map[string]any)
		all[i].comment = " # " + listProperties(properties, longestValue)
	}
	return err
}
