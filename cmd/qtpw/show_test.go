package main

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestShowAndReport(t *testing.T) {
	sample, err := filepath.Abs("../../trace/testdata/version1.qtpw")
	require.NoError(t, err)
	runScripts(t, "testdata/show", "SAMPLE="+sample)
}
