package main

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// A script has $SCENES, the folder of the fixtures of previews and of inspection.
func TestPreviewAndInspectionScripts(t *testing.T) {
	t.Parallel()
	scenes, err := filepath.Abs("../../internal/scenes")
	require.NoError(t, err)
	runScripts(t, "testdata/preview", "SCENES="+scenes)
}
