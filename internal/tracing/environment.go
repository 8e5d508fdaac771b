package tracing

import (
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/switches"
	"github.com/qtpw/qtpw/internal/wire"
	"github.com/qtpw/qtpw/trace"
)

// shortestValue is the shortest value of a variable that is hidden where it turns up. "1" or "true" would blot out
// half of the trace.
const shortestValue = 6

var secretName = regexp.MustCompile(`(?i)TOKEN|SECRET|PASSW|PASSPHRASE|CREDENTIAL|(^|[_-])(KEY|PASS|PW|PIN|AUTH)([_-]|$)`)

// environment keeps the values of variables out of a trace: those that the test set, and inherited ones whose names
// speak of a secret.
type environment struct {
	names  []string // of those that the test set
	hidden *strings.Replacer
}

func newEnvironment(set []string) environment {
	var e environment
	var values, pairs []string
	for i, variable := range slices.Concat(set, os.Environ()) {
		name, value, _ := strings.Cut(variable, "=")
		if i < len(set) {
			e.names = append(e.names, name)
		}
		if len(value) >= shortestValue && (i < len(set) || secretName.MatchString(name)) {
			// Output comes line by line.
			values = append(values, strings.FieldsFunc(value, func(r rune) bool { return r == '\n' || r == '\r' })...)
		}
	}
	slices.SortFunc(values, func(a, b string) int { return len(b) - len(a) })
	for _, value := range values {
		if len(value) >= shortestValue {
			pairs = append(pairs, value, step.Hidden)
		}
	}
	if pairs != nil {
		e.hidden = strings.NewReplacer(pairs...)
	}
	return e
}

func (e environment) scrub(text string) string {
	if e.hidden == nil || len(text) < shortestValue {
		return text
	}
	return e.hidden.Replace(text)
}

func (e environment) facts(set switches.Values) []trace.Fact {
	return slices.DeleteFunc([]trace.Fact{
		{Name: "package", Value: testedPackage()},
		{Name: "shard", Value: set.Shard.String()},
		{Name: "system", Value: runtime.GOOS + "/" + runtime.GOARCH},
		{Name: "Go", Value: runtime.Version()},
		{Name: "qtpw", Value: ownVersion()},
		{Name: "variables set", Value: strings.Join(e.names, ", ")},
	}, func(f trace.Fact) bool { return f.Value == "" })
}

// launchFacts hides the value of an option whose name speaks of a secret.
func launchFacts(program string, args []string) []trace.Fact {
	quoted := make([]string, len(args))
	var valueIsNext bool
	for i, arg := range args {
		name, _, joined := strings.Cut(arg, "=")
		isOption := strings.HasPrefix(arg, "-")
		secret := isOption && secretName.MatchString(name)
		if secret && joined {
			arg = name + "=" + step.Hidden
		} else if valueIsNext && !isOption {
			arg = step.Hidden
		}
		quoted[i], valueIsNext = strconv.Quote(arg), secret && !joined
	}
	return []trace.Fact{{Name: "program", Value: program}, {Name: "arguments", Value: strings.Join(quoted, " ")}}
}

func appFacts(app wire.Hello) []trace.Fact {
	return []trace.Fact{{Name: "Qt", Value: app.Qt}, {Name: "Qt platform", Value: app.Platform}}
}

var build, _ = debug.ReadBuildInfo()

func testedPackage() string {
	if build == nil {
		return ""
	}
	return strings.TrimSuffix(build.Path, ".test")
}

func ownVersion() string {
	if build != nil {
		for _, module := range append(slices.Clip(build.Deps), &build.Main) {
			if module.Path == "github.com/qtpw/qtpw" {
				return module.Version
			}
		}
	}
	return ""
}
