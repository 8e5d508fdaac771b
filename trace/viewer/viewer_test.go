package viewer_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/trace"
	"github.com/qtpw/qtpw/trace/viewer"
)

const sample = "../testdata/version1.qtpw"

func TestTheServerAnswersOnlyItsOwnPage(t *testing.T) {
	t.Parallel()
	server, err := viewer.Serve(open(t, sample), 0)
	require.NoError(t, err)
	defer server.Close() //nolint:errcheck // it is only a test's
	require.True(t, strings.HasPrefix(server.URL, "http://127.0.0.1:"))
	own := strings.Join(strings.Split(server.URL, "/")[:3], "/")

	for _, c := range []struct {
		url, host, origin string
		status            int
	}{
		{server.URL, "", "", http.StatusOK},
		{server.URL + "tree-1.json.gz", "", own, http.StatusOK},
		{server.URL, "localhost:8000", "", http.StatusOK},
		{server.URL, "example.org", "", http.StatusForbidden},
		{server.URL, "localhost.example.org", "", http.StatusForbidden},
		{server.URL, "", "http://example.org", http.StatusForbidden},
		{server.URL, "", "null", http.StatusForbidden},
		{own + "/", "", "", http.StatusNotFound},
		{server.URL + "tree-999.json.gz", "", "", http.StatusNotFound},
	} {
		request, err := http.NewRequest(http.MethodGet, c.url, nil)
		require.NoError(t, err)
		request.Host = c.host // only the header: the request goes to the server above
		request.Header.Set("Origin", c.origin)
		response, err := http.DefaultClient.Do(request)
		require.NoError(t, err)
		assert.Equal(t, c.status, response.StatusCode, c)
		require.NoError(t, response.Body.Close())
	}
}

func TestTheAnimationEndsOnTheFailure(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	require.NoError(t, viewer.WriteGIF(&file, open(t, sample)))
	animation, err := gif.DecodeAll(&file)
	require.NoError(t, err)
	assert.Greater(t, len(animation.Image), 5)
	last := image.NewRGBA(animation.Image[0].Rect)
	for _, frame := range animation.Image {
		draw.Draw(last, frame.Rect, frame, frame.Rect.Min, draw.Src)
	}
	assert.Equal(t, color.RGBA{0, 0, 255, 255}, last.At(last.Rect.Dx()/2, 280), "the app's own blue")
	assert.Equal(t, color.RGBA{0xcc, 0x2b, 0x3d, 255}, last.At(2, last.Rect.Dy()-2), "a red caption")
}

// cutShort writes a trace of one step and no picture, which has no end.
func cutShort(t *testing.T, path, title string) *trace.Trace {
	var file bytes.Buffer
	w := trace.NewWriter(&file, trace.Header{Test: "TestKilled"}, nil)
	w.Step(trace.Step{Title: title})
	require.NoError(t, w.Flush())
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, file.Bytes(), 0o600))
	return open(t, path)
}

func TestTextGivesTheTerminalNoCommands(t *testing.T) {
	t.Parallel()
	var text strings.Builder
	killed := cutShort(t, filepath.Join(t.TempDir(), "trace.qtpw"), "\x1b[2Jclear")
	require.NoError(t, viewer.WriteText(&text, killed))
	assert.Contains(t, text.String(), "TestKilled interrupted")
	assert.Contains(t, text.String(), "The trace was cut short after its last step")
	assert.Contains(t, text.String(), "\uFFFD[2Jclear")
	assert.ErrorContains(t, viewer.WriteGIF(new(bytes.Buffer), killed), "no step with a picture")
}

func TestAReportGoesOnPastADamagedTrace(t *testing.T) {
	t.Parallel()
	results, out := t.TempDir(), t.TempDir()
	cutShort(t, filepath.Join(results, "a", "trace.qtpw"), "")
	require.NoError(t, os.WriteFile(filepath.Join(results, "bad.qtpw"), []byte("nothing"), 0o600))
	for range 2 { // the second replaces the first
		report, err := viewer.WriteReport(out, results)
		require.NoError(t, err)
		assert.Equal(t, 1, report.Failed)
		assert.Equal(t, []string{filepath.Join(results, "bad.qtpw") + ": not a qtpw trace"}, report.Notes)
	}
}
