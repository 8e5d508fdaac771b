package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

const (
	thenFlag = "--then"
	// shield, which no argument can hold, keeps a value such as -120 from being read as a flag.
	shield = "\x00"
)

// shellStep is a step, and where the picture goes that it may take.
type shellStep struct {
	step.Step
	output string
}

// stepFlags reads the steps on the command line of do.
type stepFlags struct {
	flags     *pflag.FlagSet
	step      shellStep // the one being read
	values    []string
	tolerance []any
}

func addStepFlags(command *cobra.Command) *stepFlags {
	f := &stepFlags{flags: command.Flags()}
	f.flags.BoolVar(&f.step.Not, "not", false, "assert the opposite")
	f.flags.Func("within", "wait this `long` (default 5s); 0 allows one attempt", duration(&f.step.Within))
	f.flags.Func("throughout", "the assertion must hold for this `long`", duration(&f.step.Throughout))
	f.flags.Func("at", "aim the pointer at this point of the element, as `X,Y`", point(&f.step.At))
	f.flags.Func("to", "end a drag at this point of the destination, as `X,Y`", point(&f.step.To))
	f.flags.StringVar(&f.step.Holding, "holding", "", "hold these `keys` with the pointer, such as Ctrl+Shift")
	f.flags.Func("value", "the step's last `value`, for one that is -h or starts with --", func(value string) error {
		f.values = append(f.values, value)
		return nil
	})
	f.flags.StringVar(&f.step.output, "output", "", "the `file` for a screenshot")
	f.flags.Func("tolerance", "the `share` of pixels that may differ from the baseline, from 0 to 1", func(text string) error {
		share, err := strconv.ParseFloat(text, 64)
		f.tolerance = []any{verb.Tolerance(share)}
		return err
	})
	f.flags.Bool(strings.TrimPrefix(thenFlag, "--"), false, "start another step")
	return f
}

func duration(into *time.Duration) func(string) error {
	return func(text string) error {
		d, err := time.ParseDuration(strings.ToLower(text))
		if err != nil || d < 0 {
			return errors.New("want a duration with its unit, such as 200ms or 10s")
		}
		*into = max(d, time.Nanosecond) // to a step, 0 is the default
		return nil
	}
}

func point(into **image.Point) func(string) error {
	return func(text string) error {
		first, second, _ := strings.Cut(text, ",")
		x, badX := strconv.Atoi(strings.TrimSpace(first))
		y, badY := strconv.Atoi(strings.TrimSpace(second))
		if badX != nil || badY != nil {
			return errors.New("want two whole numbers, such as 10,20")
		}
		*into = &image.Point{X: x, Y: y}
		return nil
	}
}

// parse reads all steps and flags, and reads on after a mistake so that --json and --help still count.
// Afterwards the flag set's Args are the last step's words and what follows --.
func (f *stepFlags) parse(args []string) (steps []shellStep, firstErr error) {
	for _, part := range f.split(args) {
		f.step, f.values, f.tolerance = shellStep{}, nil, nil
		err := f.flags.Parse(part)
		if err == nil {
			err = f.finish()
		}
		if err == nil && f.step.asksSpy() && !slices.ContainsFunc(steps, f.step.isSpiedBy) {
			err = fmt.Errorf("no earlier step of this command spies on %q", f.step.Args[0])
		}
		steps, firstErr = append(steps, f.step), cmp.Or(firstErr, err)
	}
	return steps, firstErr
}

// split cuts the arguments at each --then, and shields the values.
func (f *stepFlags) split(args []string) (parts [][]string) {
	var part []string
	for i := 0; i < len(args); i++ {
		name, isLong := strings.CutPrefix(args[i], "--")
		switch flag := f.flags.Lookup(name); {
		case args[i] == "--":
			return append(parts, append(part, args[i:]...))
		case args[i] == thenFlag:
			parts, part = append(parts, part), nil
		case isLong && flag != nil && flag.NoOptDefVal == "" && i+1 < len(args):
			part = append(part, args[i], args[i+1])
			i++
		case isLong || args[i] == "-h":
			part = append(part, args[i])
		default:
			part = append(part, shield+args[i])
		}
	}
	return append(parts, part)
}

// finish gives the step its verb, selector and arguments.
func (f *stepFlags) finish() (err error) {
	words := slices.Clone(f.flags.Args())
	if dash := f.flags.ArgsLenAtDash(); dash >= 0 {
		words = words[:dash]
	}
	for i := range words {
		words[i] = strings.TrimPrefix(words[i], shield)
	}
	if len(words) == 0 {
		return errors.New("give a verb")
	}
	v, err := verb.Named(words[0])
	if err != nil {
		return err
	}
	words = append(words[1:], f.values...)
	if v.On == step.OnElement || v.On&step.OnElement != 0 && len(words) > len(v.Params) {
		if len(words) == 0 {
			return fmt.Errorf("give a selector: %s", verbUsage(v))
		}
		if f.step.Selector, err = selector.ParseAny(words[0]); err != nil {
			return err
		}
		words = words[1:]
	}
	f.step.Verb = v
	if f.step.Args, err = v.Parse(words); err != nil {
		return err
	}
	switch {
	case f.step.output != "" && v != verb.Screenshot:
		return errors.New("--output is for screenshot")
	case f.tolerance != nil && v != verb.ToHaveScreenshot:
		return errors.New("--tolerance is for to-have-screenshot")
	}
	f.step.Args = append(f.step.Args, f.tolerance...)
	return cmp.Or(checkPictureName(f.step.output), f.step.Check())
}

// asksSpy reports whether the step's first argument is a spy, which a command line names by its signal.
func (s shellStep) asksSpy() bool { return len(s.Verb.Params) > 0 && s.Verb.Params[0].Name == "spy" }

func (s shellStep) isSpiedBy(earlier shellStep) bool {
	return earlier.Verb == verb.Spy && slices.Equal(earlier.Args, s.Args[:1])
}

var wordStart = regexp.MustCompile(`([a-z])([A-Z])`)

// shellName returns "double-click" for DoubleClick.
func shellName(v *step.Verb) string {
	return strings.ToLower(wordStart.ReplaceAllString(v.Name, "$1-$2"))
}

func verbUsage(v *step.Verb) string {
	receiver := map[step.Receivers]string{step.OnElement: " SELECTOR", step.OnElement | step.OnApp: " [SELECTOR]"}[v.On]
	return strings.TrimSpace(shellName(v) + receiver + " " + v.Usage())
}
