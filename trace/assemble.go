package trace

import (
	"fmt"
	"image"
	"time"
)

// assembler builds a [Trace] from its events. It checks each number that refers to something, so that no user of a
// Trace has to.
type assembler struct {
	*Trace
	started  bool
	items    int
	treeSize int
	groups   []int // the open ones, as indexes into Steps
}

func (a *assembler) add(e event) error {
	a.items += e.items()
	if err := checkEventTotals(a.items, 0); err != nil {
		return err
	}
	if a.started == (e.Header != nil) {
		return damaged("the header is not its first event")
	}
	switch {
	case e.Header != nil:
		a.Header, a.started = *e.Header, true
	case e.Facts != nil:
		a.Environment = append(a.Environment, e.Facts...)
	case e.Step != nil:
		return a.addStep(*e.Step)
	case e.Frame != nil:
		return a.addFrame(*e.Frame)
	case e.Settled != nil:
		return a.settle(*e.Settled)
	case e.GroupEnd != nil:
		return a.endGroup(*e.GroupEnd)
	case e.Message != nil:
		a.Messages = append(a.Messages, *e.Message)
	case e.Source != nil:
		a.Sources = append(a.Sources, *e.Source)
	case e.Result != nil:
		a.Result = e.Result
	}
	return nil
}

func (a *assembler) finish() error {
	if !a.started {
		return errNoHeader
	}
	end := a.Duration()
	for _, group := range a.groups {
		a.Steps[group].End = max(end, a.Steps[group].Start)
	}
	return nil
}

func (a *assembler) addStep(step Step) error {
	if !a.hasFrame(step.Before) || !a.hasFrame(step.After) {
		return damaged("a step refers to a frame that is not there")
	}
	if step.Depth = len(a.groups); step.Depth > maxDepth {
		return fmt.Errorf("%w: groups nest more than %d deep", ErrTooLarge, maxDepth)
	}
	if step.Group {
		a.groups = append(a.groups, len(a.Steps))
	}
	a.Steps = append(a.Steps, step)
	return nil
}

func (a *assembler) endGroup(at time.Duration) error {
	last := len(a.groups) - 1
	if last < 0 {
		return damaged("a group ends that did not begin")
	}
	a.Steps[a.groups[last]].End, a.groups = at, a.groups[:last]
	return nil
}

func (a *assembler) settle(frame int) error {
	for i := len(a.Steps) - 1; i >= 0 && a.hasFrame(frame); i-- {
		if !a.Steps[i].Group {
			a.Steps[i].After = frame
			return nil
		}
	}
	return damaged("a step or a frame that is not there has settled")
}

func (a *assembler) hasFrame(number int) bool { return within(number, 0, len(a.Frames)) }

func (a *assembler) addFrame(frame Frame) error {
	var pixels int64
	for _, window := range frame.Windows {
		size := Box{0, 0, window.Size[0], window.Size[1]}
		if !valid(window.Box) || !valid(size) {
			return damaged("a window has an impossible place or size")
		}
		if pixels += area(size); pixels > maxPixels {
			return fmt.Errorf("%w: the limit for a frame is %d million pixels", ErrTooLarge, maxPixels>>20)
		}
		for _, patch := range window.Patches {
			if !a.holds(patch, size.Rect()) {
				return damaged("a patch lies outside its window or its chunk")
			}
		}
	}
	for _, splice := range frame.Tree {
		if !within(splice.At, 0, a.treeSize) || !within(splice.Drop, 0, a.treeSize-splice.At) {
			return damaged("a change lies outside its tree")
		}
		for _, node := range splice.Nodes {
			if !within(node.Depth, 0, maxDepth) {
				return damaged("an element has an impossible depth")
			}
		}
		a.treeSize += len(splice.Nodes) - splice.Drop
	}
	a.Frames = append(a.Frames, frame)
	return nil
}

func (a *assembler) holds(patch Patch, window image.Rectangle) bool {
	return valid(patch.Box) && patch.Box.Rect().In(window) && within(patch.Chunk, 0, len(a.chunks)-1) &&
		within(patch.Offset, 0, int(a.chunks[patch.Chunk].Unpacked)-4*int(area(patch.Box)))
}

func valid(b Box) bool {
	return within(b[0], -maxCoordinate, maxCoordinate) && within(b[1], -maxCoordinate, maxCoordinate) &&
		within(b[2], 1, maxCoordinate) && within(b[3], 1, maxCoordinate)
}

func area(b Box) int64 { return int64(b[2]) * int64(b[3]) }

func within(n, low, high int) bool { return low <= n && n <= high }

func damaged(how string) error { return fmt.Errorf("%w: %s", ErrCorrupt, how) }
