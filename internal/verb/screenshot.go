package verb

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/qtpw/qtpw/internal/baseline"
	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/switches"
	"github.com/qtpw/qtpw/internal/wire"
)

// The verbs that take pictures.
var (
	Screenshot = declare(step.Verb{
		Name: "Screenshot", Doc: "Take a picture of it", Kind: step.Read, On: step.OnElement | step.OnApp,
		Run: func(r *step.Run) (any, error) {
			reply, err := r.Ask(wire.Request{Op: "screenshot"})
			if err != nil {
				return nil, err
			}
			taken, err := picture.FromAgent(reply.Picture)
			return taken.Image, err
		},
	})
	// A [Mask] or a [Tolerance] may stand in the place of each mask.
	ToHaveScreenshot = assertion("ToHaveScreenshot", "It looks like this baseline",
		append(params(step.Text, "name"), params(step.Locator, "masks...")...), toHaveScreenshot)
)

// Mask lists elements that a comparison paints over.
type Mask []selector.Selector

// GoString returns the option as Go.
func (m Mask) GoString() string {
	locators := make([]string, len(m))
	for i, s := range m {
		locators[i] = step.Literal(s)
	}
	return "expect.Mask(" + strings.Join(locators, ", ") + ")"
}

// Tolerance is the share of pixels that may differ.
type Tolerance float64

// GoString returns the option as Go.
func (t Tolerance) GoString() string { return "expect.Tolerance(" + step.Literal(float64(t)) + ")" }

// settling is the time between two frames that must be equal, unless the picture is right and nothing moves.
const settling = 100 * time.Millisecond

// A comparison is one run of ToHaveScreenshot.
type comparison struct {
	*step.Run
	request   wire.Request
	tolerance float64
	update    bool

	path             string
	expected, actual *image.RGBA // expected is nil where the baseline is yet to be written
	mismatch         *baseline.Mismatch
	err              error // what waiting cannot help
}

func toHaveScreenshot(r *step.Run) error {
	c := comparison{Run: r, request: wire.Request{Op: "screenshot", Selector: r.Selector, Args: []any{true}}}
	if err := c.readOptions(); err != nil {
		return err
	}
	_, err := r.Until(c.request, c.judge)
	var failure *step.Failure
	if errors.As(err, &failure) && c.mismatch != nil && c.expected != nil {
		failure.Cause = errors.Join(failure.Cause, c.mismatch)
		failure.Add("baseline", c.path+"; to accept the new look, run with QTPW_UPDATE=1")
	}
	switch {
	case c.err != nil:
		return c.err
	case err != nil:
		return err
	}
	return c.conclude()
}

func (c *comparison) readOptions() error {
	for _, arg := range c.Args[1:] {
		switch option := arg.(type) {
		case selector.Selector:
			c.request.Masks = append(c.request.Masks, option)
		case Mask:
			c.request.Masks = append(c.request.Masks, option...)
		case Tolerance:
			c.tolerance = float64(option)
		}
	}
	if !(c.tolerance >= 0 && c.tolerance < 1) {
		return fmt.Errorf("the tolerance is %v; it is a share of the pixels, from 0 to less than 1", c.tolerance)
	}
	set, err := switches.Read()
	c.update = set.Update && !c.Not
	return errors.Join(err, baseline.CheckName(c.Text(0)))
}

func (c *comparison) judge(reply *wire.Reply) *step.Unmet {
	var taken picture.Taken
	if taken, c.err = picture.FromAgent(reply.Picture); c.err != nil {
		return nil
	}
	if taken.Incomplete {
		c.err = c.Fail("some of it is drawn by OpenGL or a shader, which this display leaves blank; " +
			"use qt.Display(qt.Xvfb), or leave that part out with expect.Mask")
		return nil
	}
	if c.err = c.load(float64(reply.Picture.Scale) / 1000); c.err != nil {
		return nil
	}
	c.actual, c.mismatch = taken.Image, nil
	if c.expected != nil {
		c.mismatch = baseline.Compare(c.Text(0), c.expected, c.actual, c.tolerance)
	}
	matches := c.expected != nil && c.mismatch == nil
	switch {
	case c.Not && matches:
		return &step.Unmet{Short: "the same", Long: "it looks like the baseline " + c.path}
	case !c.Not && !c.update && c.mismatch != nil:
		return &step.Unmet{Short: "different", Long: c.mismatch.Error()}
	case !matches || reply.Count > 0:
		time.Sleep(settling)
	}
	var same bool
	if same, c.err = c.staysTheSame(reply); same || c.err != nil {
		return nil
	}
	return &step.Unmet{Short: "changing", Long: "it does not hold still; leave what moves out with expect.Mask"}
}

// staysTheSame takes a second frame, whose pixels the agent sends only if they are not those of the first.
func (c *comparison) staysTheSame(first *wire.Reply) (bool, error) {
	again := c.request
	again.Args = []any{true, first.Value}
	second, err := c.Query(again)
	if err != nil || second.Picture == nil {
		return err == nil && second.Value == first.Value, err
	}
	taken, err := picture.FromAgent(second.Picture)
	return err == nil && baseline.Compare("", c.actual, taken.Image, c.tolerance) == nil, err
}

func (c *comparison) load(scale float64) (err error) {
	if c.path != "" {
		return nil
	}
	c.path = baseline.Path(c.Text(0), c.Session.Link().Conn.Hello, scale)
	c.expected, err = baseline.Read(c.path)
	if c.update || errors.Is(err, fs.ErrNotExist) && !c.Not {
		return nil
	}
	return err
}

var (
	// accepted holds, by absolute path, the baselines that QTPW_UPDATE has been through in this process.
	accepted sync.Map
	// unreviewed holds the baselines that a step wrote inside Eventually, whose next attempt must not pass by them.
	unreviewed sync.Map
)

// conclude writes the baseline where that is due.
func (c *comparison) conclude() error {
	type sessionsBaseline struct {
		session *step.Session
		path    string
	}
	if c.update {
		return c.accept()
	}
	key := sessionsBaseline{c.Session, c.path}
	if _, justWritten := unreviewed.Load(key); c.expected != nil && !justWritten {
		return nil
	}
	if c.Retried {
		unreviewed.Store(key, true)
	}
	if err := picture.Save(c.path, c.actual); err != nil {
		return err
	}
	f := c.Fail("it had no baseline; this run wrote one")
	f.Add("baseline", c.path+"; look at it, commit it, and run again")
	return f
}

func (c *comparison) accept() error {
	path, err := filepath.Abs(c.path)
	if err != nil {
		return err
	}
	stale := c.expected == nil || c.mismatch != nil
	if _, twice := accepted.Swap(path, true); twice && c.mismatch != nil {
		return c.Fail("an earlier step of this run took %s with another look; give each look a name of its own", c.path)
	}
	if stale {
		return picture.Save(c.path, c.actual)
	}
	return nil
}
