package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func TestPropsAsPeopleSaveThem(t *testing.T) {
	read := func(text string) (*previewFlags, error) {
		path := filepath.Join(t.TempDir(), "my pröps.JSON")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		flags := new(previewFlags)
		return flags, flags.addProps(path)
	}
	const clean = "\r\n[\r\n\t{\"title\": \"Größe\"}\r\n]\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for _, text := range []string{clean, "\ufeff" + clean, wide} {
		flags, err := read(text)
		require.NoError(t, err)
		assert.Equal(t, []map[string]any{{"title": "Größe"}}, flags.given.PropSets)
	}
	_, err = read("{\"title\": \"Gr\xf6\xdfe\"}")
	assert.ErrorContains(t, err, "not valid UTF-8")
	_, err = read("{\n\"a\": 1,\n}")
	assert.ErrorContains(t, err, "line 3: invalid character")
}
