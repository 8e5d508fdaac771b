package mcp_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The official TypeScript client drafts a test of KeePassXC and one of a QML app. testdata/client has its script.
func TestOfficialClient(t *testing.T) {
	t.Parallel()
	const folder = "testdata/client"
	if exec.Command("npm", "ls", "--prefix", folder).Run() != nil {
		output, err := exec.Command("npm", "ci", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund").CombinedOutput()
		require.NoError(t, err, "this test needs Node.js 18 or later, with npm\n%s", output)
	}
	script, err := filepath.Abs(folder + "/drive.mjs")
	require.NoError(t, err)
	module := userModule(t)
	for run, drafts := range map[string]bool{
		"stdio 2024-11-05": true, "stdio 2026-07-28": true, "http 2024-11-05": true, "http 2026-07-28": true,
		"sse 2024-11-05": false, "http 2025-03-26": false, "stdio 2025-06-18": false, "http 2025-11-25": false,
	} {
		t.Run(run, func(t *testing.T) {
			t.Parallel()
			transport, revision, _ := strings.Cut(run, " ")
			dir := filepath.Join(module, transport+revision)
			require.NoError(t, os.Mkdir(dir, 0o700))
			settings := object{"transport": transport, "revision": revision, "qtpw": qtpw, "notes": notes(t, 6), "token": token, "drafts": drafts}
			if transport != "stdio" {
				settings["url"] = serveHTTP(t, dir)
			}
			text, err := json.Marshal(settings)
			require.NoError(t, err)
			node := exec.Command("node", script, string(text))
			node.Dir, node.Env = dir, command(dir).Env
			output, err := node.CombinedOutput()
			require.NoError(t, err, "%s", output)
			if !drafts {
				return
			}
			test := exec.Command("go", "test", "-v", "-vet=off")
			test.Dir, test.Env = dir, node.Env
			output, err = test.CombinedOutput()
			require.NoError(t, err, "%s", output)
			assert.Contains(t, string(output), "--- PASS: TestPassphrase")
			assert.Contains(t, string(output), "--- PASS: TestNotes")
		})
	}
}
