package main

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestInit(t *testing.T) {
	checkout, err := filepath.Abs("../..")
	require.NoError(t, err)
	caches, err := exec.Command("go", "env", "GOCACHE", "GOMODCACHE").Output()
	require.NoError(t, err)
	build, modules, _ := strings.Cut(strings.TrimSpace(string(caches)), "\n")
	runScripts(t, "testdata/init", "CHECKOUT="+checkout, "GOCACHE="+build, "GOMODCACHE="+modules, "GOPROXY=off", "GONOSUMDB=*")
}
