package bench

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/preview"
	"github.com/qtpw/qtpw/internal/stage"
)

// eachComponent runs a benchmark on a component of plain items, and on one that imports Qt Quick Controls.
func eachComponent(b *testing.B, measure func(b *testing.B, file string, major int)) {
	for _, file := range []string{"shared/Badge", "Key"} {
		for _, major := range []int{5, 6} {
			b.Run(fmt.Sprintf("%s/quick/qt%d", filepath.Base(file), major), func(b *testing.B) {
				measure(b, "../scenes/preview/testdata/parts/"+file+".qml", major)
			})
		}
	}
}

// BenchmarkPreviewCold times the whole command, until it has written the picture and ended.
func BenchmarkPreviewCold(b *testing.B) {
	dir, qtpw := b.TempDir(), goBuild(b, "cmd/qtpw", "build")
	eachComponent(b, func(b *testing.B, file string, major int) {
		render := func(int) {
			run(b, exec.Command(qtpw, "preview", file, "--qt", strconv.Itoa(major), "-o", filepath.Join(dir, "out.png")))
		}
		render(0) // it may have to build the host
		reportBudget(b, milliseconds(timed(b, render)), 300, "ms")
	})
}

// BenchmarkPreviewWarm times a render after a pause, as for an edit, in which the next host has started.
func BenchmarkPreviewWarm(b *testing.B) {
	const pause = 300 * time.Millisecond
	eachComponent(b, func(b *testing.B, file string, major int) {
		hosts := preview.Hosts{Warm: true}
		defer hosts.Close()
		render := func(int) time.Duration {
			time.Sleep(pause)
			start := time.Now()
			_, err := hosts.Render(b.Context(), preview.Request{Spec: stage.Spec{File: file, Major: major}})
			require.NoError(b, err)
			return time.Since(start)
		}
		render(0)
		reportBudget(b, milliseconds(sampled(b, render)), 50, "ms")
	})
}
