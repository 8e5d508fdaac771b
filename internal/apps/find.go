package apps

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/qtpw/qtpw/internal/near"
)

// ErrAmbiguous is the error for a name that fits several apps.
var ErrAmbiguous = errors.New("several apps")

// Find returns the pid of the app with this pid or name, or else with this text in a window's title.
// Letter case makes no difference.
func Find(ctx context.Context, name string) (int, error) {
	wanted := near.Fold(strings.TrimSpace(name))
	if wanted == "" {
		return 0, errors.New("the app's name is empty")
	}
	apps, err := listUntitled(ctx)
	if err != nil {
		return 0, err
	}
	matches := Matching(apps, name)
	if len(matches) != 1 { // only then are the titles worth asking for
		addTitles(ctx, apps)
		matches = Matching(apps, name)
	}
	if len(matches) == 0 {
		// A process that is not dumpable hides its libraries. Attaching to it says what stands in the way.
		if matches = anyProcesses(ctx, wanted); len(matches) != 1 {
			return 0, fmt.Errorf("no running Qt app has the name %q, or that in a window's title%s", name, listing("; there are", apps))
		}
	}
	if len(matches) > 1 {
		return 0, fmt.Errorf("%q fits %w%s", name, ErrAmbiguous, listing("; pick one by its pid", matches))
	}
	return matches[0].PID, nil
}

// Matching returns the apps that a name fits, by the rules of [Find].
func Matching(apps []App, name string) []App {
	wanted := near.Fold(strings.TrimSpace(name))
	if wanted == "" {
		return nil
	}
	if called := those(apps, func(a App) bool { return a.isCalled(wanted) }); len(called) > 0 {
		return called
	}
	return those(apps, func(a App) bool {
		return slices.ContainsFunc(a.Titles, func(title string) bool { return strings.Contains(near.Fold(title), wanted) })
	})
}

func (a App) isCalled(wanted string) bool {
	names := []string{strconv.Itoa(a.PID), a.Name, strings.TrimSuffix(a.Name, filepath.Ext(a.Name))}
	if len(a.Command) > 0 {
		names = append(names, a.Command[0], filepath.Base(a.Command[0]))
	}
	return slices.ContainsFunc(names, func(name string) bool { return near.Fold(name) == wanted })
}

func anyProcesses(ctx context.Context, wanted string) (matches []App) {
	pids, _ := process.PidsWithContext(ctx)
	for _, pid := range pids {
		if app := Identify(int(pid)); app.isCalled(wanted) {
			matches = append(matches, app)
		}
	}
	return matches
}

func those(apps []App, fits func(App) bool) []App {
	return slices.DeleteFunc(slices.Clone(apps), func(a App) bool { return !fits(a) })
}

func listing(heading string, apps []App) (text string) {
	for _, app := range apps {
		text = cmp.Or(text, heading+":") + "\n    " + app.String()
	}
	return text
}
