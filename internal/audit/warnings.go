package audit

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/inspect"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// Some faults leave no mark but a warning of Qt's.
var (
	loopWarning   = regexp.MustCompile(`Binding loop detected|[Aa]nchor loop detected|polish\(\) loop|recursive rearrange`)
	threadWarning = regexp.MustCompile(`^Q\w+(::\S+)?: .*(different thread|another thread|is not the object's thread|outside the GUI thread)`)
	firstAddress  = regexp.MustCompile(`(?:Parent is|for object) \w+\((0x[0-9a-f]+)`)
)

// A warning is one of those, and the element that it is about: the object itself, or the nearest above it.
type warning struct {
	text string
	ref  int // 0 where that is unknown
}

// readWarnings returns each warning once. In a survey of a part, it leaves out those that are about something else.
func readWarnings(r *step.Run, survey *inspect.Survey) (warnings []warning, _ error) {
	reply, err := r.Query(wire.Request{Op: "messages", Args: []any{0}})
	if err != nil {
		return nil, err
	}
	messages, _ := reply.Value.([]any)
	for _, message := range messages {
		fields, _ := message.(map[string]any)
		w := warning{text: strings.Join(strings.Fields(r.Session.Scrub(fmt.Sprint(fields["text"]))), " ")}
		if fields["level"] == "warning" && (loopWarning.MatchString(w.text) || threadWarning.MatchString(w.text)) && !slices.Contains(warnings, w) {
			warnings = append(warnings, w)
		}
	}
	if len(warnings) == 0 {
		return nil, nil
	}
	if reply, err = r.Query(wire.Request{Op: "objects", Args: []any{true}}); err != nil {
		return nil, err
	}
	objects, err := inspect.RawObjects(r.Session, reply)
	for i := range warnings {
		warnings[i].ref = subjectOf(warnings[i].text, objects, survey)
	}
	return slices.DeleteFunc(warnings, func(w warning) bool { return len(r.Selector) > 0 && survey.ByRef[w.ref] == nil }), err
}

// subjectOf prefers an element that shows, as one place in a QML file may make many objects.
func subjectOf(text string, objects []inspect.RawObject, survey *inspect.Survey) (ref int) {
	var address int64 = -1
	if match := firstAddress.FindStringSubmatch(text); match != nil {
		address, _ = strconv.ParseInt(match[1], 0, 64)
	}
	origin := originOf(text, objects)
	nearest := []int{0} // by depth
	for _, o := range objects {
		nearest = append(nearest[:o.Depth+1], nearest[o.Depth])
		if o.Element {
			nearest[o.Depth+1] = o.Ref
		}
		if int64(o.Address) == address || origin != "" && o.Origin == origin {
			if ref = nearest[o.Depth+1]; survey.ByRef[ref] != nil {
				break
			}
		}
	}
	return ref
}

var qmlPlace = regexp.MustCompile(`^(.+?):(\d+):(\d+): QML ([^:]+)`)

// place is where a warning says that it comes from.
type place struct {
	file, qmlType string
	line, column  int
}

func placeIn(text string) (p place) {
	if match := qmlPlace.FindStringSubmatch(text); match != nil {
		p.file, p.qmlType = match[1], match[4]
		p.line, _ = strconv.Atoi(match[2])
		p.column, _ = strconv.Atoi(match[3])
	}
	return p
}

// originOf returns the origin of the objects that a warning is about. Qt 6 gives the place of the binding, so that is
// the last object of the type that starts before it and, as a child does not, further left.
func originOf(text string, objects []inspect.RawObject) (origin string) {
	at := placeIn(text)
	var best place
	for _, o := range objects {
		p := placeIn(o.Origin)
		encloses := p == at || p.line <= at.line && p.column < at.column
		if p.file != "" && p.file == at.file && p.qmlType == at.qmlType && encloses &&
			cmp.Or(cmp.Compare(p.line, best.line), cmp.Compare(p.column, best.column)) > 0 {
			best, origin = p, o.Origin
		}
	}
	return origin
}

func warned(ev *evidence, kind *regexp.Regexp) (faults []fault) {
	for _, w := range ev.warnings {
		if kind.MatchString(w.text) {
			f := fault{message: w.text, ref: w.ref}
			if e := ev.ByRef[w.ref]; e != nil {
				f.box = placeOf(e)
			}
			faults = append(faults, f)
		}
	}
	return faults
}

func bindingLoops(ev *evidence) []fault { return warned(ev, loopWarning) }

func wrongThreads(ev *evidence) []fault {
	return append(eachElement(func(e *inspect.Element) string {
		switch {
		case e.Foreign != "":
			return "belongs to another thread than the GUI's"
		case e.ForeignModel != "":
			return fmt.Sprintf("shows a %s that belongs to another thread", e.ForeignModel)
		}
		return ""
	})(ev), warned(ev, threadWarning)...)
}
