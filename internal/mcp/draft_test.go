package mcp_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestDraftIsListedDroppedAndReset(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	for _, text := range []string{"Enable", "Renew", "Late"} {
		c.click("text=" + text)
	}
	assert.Contains(t, c.fail("qt_draft", object{"drop": []int{1, 4}}), "there is no step 4")
	assert.Equal(t, "1 app.GetByText(\"Enable\").Click()\n2 app.GetByText(\"Late\").Click()", c.call("qt_draft", object{"drop": []int{2, 2}}))
	c.call("qt_close", nil)
	assert.Contains(t, c.resource("qtpw://draft"), "\tapp.GetByText(\"Late\").Click()\n}")
	assert.Equal(t, "The draft is empty.", c.call("qt_draft", object{"reset": true}))
	assert.Contains(t, c.fail("qt_save_test", object{"name": "x", "path": "x_test.go"}), "the draft is empty")
}

func TestSavedTestSignsInAndNoPasswordShows(t *testing.T) {
	t.Parallel()
	c := serveIn(t, userModule(t), "--", desk(t))
	c.fail("qt_type", object{"target": "role=group", "text": "hunter two"})
	c.fail("qt_type", object{"target": `label="Password"`, "text": []string{"hunter two"}})
	for _, attempt := range [][2]string{{"hunter two", "Wrong password"}, {"open sesame", "Hello,"}} {
		c.call("qt_type", object{"target": `label="Password"`, "text": attempt[0]})
		assert.Contains(t, c.click(`text="Sign In"`), `warning: "trying •••"`)
		c.call("qt_expect", object{"target": "#status", "that": "ToContainText", "value": attempt[1]})
	}
	for _, read := range []object{{"verb": "Text"}, {"verb": "Value"}, {"verb": "Property", "value": "text"}} {
		read["target"] = `label="Password"`
		assert.Contains(t, c.call("qt_do", read), `result: "•••"`)
	}
	c.call("qt_do", object{"verb": "Messages"})
	c.call("qt_snapshot", object{"target": "role=group", "detail": "properties"})
	c.call("qt_find", object{"query": "mirror"})
	c.fail("qt_expect", object{"target": `label="Password"`, "that": "ToHaveValue", "value": "", "timeout": 1})
	assert.Contains(t, c.call("qt_expect", object{"target": `text="open sesame"`, "that": "ToBeHidden"}), "not recorded")
	c.call("qt_draft", nil)
	c.resource("qtpw://draft")

	saved := c.use("qt_save_test", object{"name": "sign in", "path": "ui/sign_in_test.go"})
	assert.Subset(t, saved.StructuredContent, object{"verdict": "passed", "test": "TestSignIn"}, saved.text())
	assert.Contains(t, saved.text(), "APP_PASSWORD")
	assert.NotContains(t, saved.text(), "asserts nothing")
	source, err := os.ReadFile(filepath.Join(c.dir, "ui/sign_in_test.go"))
	require.NoError(t, err)
	assert.Contains(t, string(source), "is a draft")
	assert.NotRegexp(t, "hunter|sesame", c.transcript()+string(source))
}

func TestFailingDraftIsReportedAndCanBeRepaired(t *testing.T) {
	t.Parallel()
	c := serveIn(t, userModule(t), "--", desk(t))
	c.click(`text="Enable"`)
	c.call("qt_do", object{"verb": "Click", "target": `text="Late"`, "timeout": 300})
	c.call("qt_draft", object{"drop": []int{1}})
	saved := c.call("qt_save_test", object{"name": "TestLate", "path": filepath.Join(c.dir, "late_test.go")})
	assert.Contains(t, saved, "TestLate failed.\nIt asserts nothing")
	assert.Contains(t, saved, "it is disabled")

	uri := strings.TrimSpace(c.resource("qtpw://traces"))
	assert.Equal(t, "qtpw://trace/qtpw-results/TestLate/trace.qtpw", uri)
	assert.Contains(t, c.resource(uri), `button "Late" [disabled]`)
	prompt := c.request("prompts/get", object{"name": "repair_test", "arguments": object{"trace": "qtpw-results/TestLate/trace.qtpw"}})
	assert.Contains(t, prompt["messages"].([]any)[0].(object)["content"].(object)["text"], "late_test.go:")
}

func TestFilesAreNewAndUnderTheWorkingFolder(t *testing.T) {
	t.Parallel()
	outside := t.TempDir()
	c := serveDesk(t)
	c.click(`text="Enable"`)
	mine := filepath.Join(c.dir, "mine_test.go")
	require.NoError(t, os.WriteFile(mine, []byte("package mine\n"), 0o600))
	require.NoError(t, os.Symlink(outside, filepath.Join(c.dir, "link")))
	require.NoError(t, os.Symlink(filepath.Join(outside, "a_test.go"), filepath.Join(c.dir, "dangling_test.go")))
	for path, message := range map[string]string{
		"mine_test.go":                      "never writes over a file",
		"../a_test.go":                      "not a path under",
		filepath.Join(outside, "a_test.go"): "not a path under",
		"link/a_test.go":                    "cannot be reached within",
		"dangling_test.go":                  "cannot be reached within",
		"a.go":                              "go test would not run",
	} {
		assert.Contains(t, c.fail("qt_save_test", object{"name": "A", "path": path}), message, path)
	}
	kept, _ := os.ReadFile(mine)
	assert.Equal(t, "package mine\n", string(kept))
	strays, _ := os.ReadDir(outside)
	assert.Empty(t, strays)

	noModule := c.call("qt_save_test", object{"name": "A", "path": "a_test.go"})
	assert.Contains(t, noModule, "TestA does not compile")
	assert.Contains(t, noModule, "go mod init")
}
