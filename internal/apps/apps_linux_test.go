package apps

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/attach"
	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/fixture"
)

func TestMain(m *testing.M) { fixture.WithOwnRegistry(func() { m.Run() }) }

func TestATitleIsFoundWithoutEnteringAnyApp(t *testing.T) {
	screen, err := display.Open(t.Context(), display.Settings{Kind: display.Xvfb}, t.TempDir())
	require.NoError(t, err)
	t.Cleanup(screen.Close)
	for _, entry := range screen.Env {
		name, value, _ := strings.Cut(entry, "=")
		t.Setenv(name, value)
	}
	unique := rand.Text()
	menu := fixture.Run(t, screen.Env, fixture.Build(t, 5, "../attach/testdata/counter"), unique+" Café menu").PID
	notes := fixture.Run(t, screen.Env, fixture.Build(t, 6, "../attach/testdata/counter"), unique+" notes").PID
	script := fixture.Run(t, screen.Env, "/usr/bin/python3", "../attach/testdata/counter.py", "6").PID

	var listed []App
	require.Eventually(t, func() bool {
		all, _ := List(t.Context())
		listed = those(all, func(a App) bool { return len(a.Titles) > 0 })
		return len(listed) == 3
	}, time.Minute, 20*time.Millisecond)
	python := listed[slices.IndexFunc(listed, func(a App) bool { return a.PID == script })]
	assert.Equal(t, fmt.Sprintf(`counter.py (pid %d) "Counter"`, script), python.String())

	for name, wanted := range map[string]int{unique + " CAFE\u0301": menu, unique + " notes\r\n": notes, fmt.Sprint(script): script} {
		pid, err := Find(t.Context(), name)
		require.NoError(t, err)
		assert.Equal(t, wanted, pid, name)
	}
	_, err = Find(t.Context(), unique)
	require.ErrorIs(t, err, ErrAmbiguous)
	assert.ErrorContains(t, err, fmt.Sprintf("\n    counter (pid %d) %q", notes, unique+" notes"))
	assert.ErrorContains(t, err, fmt.Sprintf("\n    counter (pid %d)", menu))

	for _, app := range listed {
		qt, err := attach.Inspect(app.PID)
		require.NoError(t, err)
		assert.False(t, qt.HasAgent)
	}
}

func TestANameBeatsATitle(t *testing.T) {
	calculator := App{PID: 7, Name: "kcalc", Command: []string{"/usr/bin/kcalc"}}
	editor := App{PID: 8, Name: "edit.py", Titles: []string{"kcalc.cpp, line 7"}}
	for name, wanted := range map[string][]App{
		"KCalc": {calculator}, "/usr/bin/kcalc": {calculator}, "7": {calculator},
		"kcalc.": {editor}, "edit": {editor}, "edit.py": {editor}, "usr": {}, " ": nil,
	} {
		assert.Equal(t, wanted, Matching([]App{calculator, editor}, name), name)
	}
}
