package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheTableIsReplacedAndMarksMisses(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.md")
	require.NoError(t, os.WriteFile(path, []byte("Before\n\n| Benchmark | Target |\n| old |\n\n| Benchmark | Work |\n"), 0o600))

	require.ErrorContains(t, update(path, strings.NewReader("FAIL\n")), "no benchmark")
	require.NoError(t, update(path, strings.NewReader(`cpu: any
BenchmarkFind/widgets/qt6-2 9 13 growth 12 growth-budget 1234 ms 1000 ms-floor 1.234 ratio 2 ratio-target
BenchmarkFind/quick/qt5-2 9 8 growth 12 growth-budget 0.03 ms 0.01 ms-floor 3 ratio 2 ratio-target
BenchmarkTrace/quick/qt6-2 1 1.5 MB-on-disk 3 MB-on-disk-budget
`)))

	text, err := os.ReadFile(path)
	require.NoError(t, err)
	assert.Equal(t, `Before

| Benchmark | Target | Widgets, Qt 5 | Widgets, Qt 6 | Quick, Qt 5 | Quick, Qt 6 |
|---|---|---|---|---|---|
| Find | 2× |  | 1.23× (1230 ms) | **3×** (0.03 ms) |  |
| Find, growth | 12× |  | **13×** | 8× |  |
| Trace, MB on disk | 3 |  |  |  | 1.5 |

| Benchmark | Work |
`, string(text))
}
