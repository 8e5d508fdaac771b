package main

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/testcache"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"qtpw": main}) }

// runScripts runs the scripts in a folder, with these variables as NAME=value, and with the agents that are built.
func runScripts(t *testing.T, dir string, variables ...string) {
	require.NoError(t, testcache.Defeat())
	cache, err := os.UserCacheDir()
	require.NoError(t, err)
	testscript.Run(t, testscript.Params{Dir: dir, Setup: func(env *testscript.Env) error {
		env.Vars = append(append(env.Vars, "XDG_CACHE_HOME="+cache), variables...)
		return nil
	}})
}

func TestScripts(t *testing.T) { runScripts(t, "testdata/script") }

func TestEveryHelpHasAnExample(t *testing.T) {
	for commands := []*cobra.Command{newRootCommand()}; len(commands) > 0; commands = commands[1:] {
		assert.Contains(t, commands[0].Example, commands[0].CommandPath())
		commands = append(commands, commands[0].Commands()...)
	}
}
