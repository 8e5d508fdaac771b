package mcp_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestActionsAnswerWithGoAndWhatChanged(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	seen := c.call("qt_snapshot", nil)
	for _, step := range []struct {
		tool  string
		args  object
		reply string
	}{
		{"qt_type", object{"target": refOf(t, seen, `textbox "User"`), "text": `a"da`},
			"app.GetByRole(\"textbox\", \"User\").Fill(`a\"da`)\nchanged:\n- textbox \"User\" [focused]: a\"da"},
		{"qt_press", object{"keys": "Backspace"}, "app.Press(\"Backspace\")\nchanged:\n- textbox \"User\" [focused]: a\"d"},
		{"qt_select", object{"target": `label="Colour"`, "value": "Green"},
			"app.GetByLabel(\"Colour\").Select(\"Green\")\nchanged:\n- combobox \"Colour\" [focused]: Green"},
		{"qt_click", object{"target": "ref=" + refOf(t, seen, `button "Sign In"`)},
			"app.GetByRole(\"button\", \"Sign In\").Click()\nchanged:\n- text: Wrong password\nwarning: \"trying \""},
		{"qt_click", object{"target": `text="Enable"`}, "app.GetByText(\"Enable\").Click()\nchanged:\n- button \"Late\" [enabled]"},
		{"qt_do", object{"verb": "hover", "target": `text="Late"`}, "app.GetByText(\"Late\").Hover()\nno change seen yet"},
		{"qt_do", object{"verb": "Text", "target": refOf(t, seen, "table") + ` >> row="Zebediah" >> column="Age"`},
			"app.GetByRole(\"table\").Row(\"Zebediah\").Column(\"Age\").Text()\nresult: \"400\""},
		{"qt_expect", object{"target": `text="Ask"`, "that": "ToHaveProperty", "value": []any{"enabled", false}, "not": true},
			`qt.Expect(app.GetByText("Ask")).Not().ToHaveProperty("enabled", false)`},
		{"qt_click", object{"target": `text="Ask"`},
			"app.GetByText(\"Ask\").Click()\nnew:\n- dialog \"Question\":\n  - text: Go on?\n  - button \"Yes\" [focused]\n  - button \"No\""},
		{"qt_click", object{"target": `GetByText("No")`}, "app.GetByText(\"No\").Click()\ngone: dialog \"Question\""},
		{"qt_click", object{"target": `text="Quit"`}, "app.GetByText(\"Quit\").Click()\nthe app exited with status 3"},
	} {
		r := c.use(step.tool, step.args)
		assert.Equal(t, step.reply, withoutRefs(r.text()))
		assert.Equal(t, strings.Split(step.reply, "\n")[0], r.StructuredContent["go"])
		assert.Less(t, r.size, 500, step.reply)
	}
}

func TestFailuresReadAsInGo(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	late := refOf(t, c.call("qt_snapshot", nil), `button "Late"`)
	assert.Regexp(t, `^GetByRole\("button", "Late"\).Click\(\) timed out after 50ms
    found     button "Late" \(QPushButton\)
    but       it is disabled`, c.fail("qt_do", object{"verb": "Click", "target": late, "timeout": 50}))

	for _, bad := range []struct {
		tool    string
		args    object
		message string
	}{
		{"qt_click", nil, `missing properties: ["target"]`},
		{"qt_click", object{"target": late, "selector": "x"}, "this tool takes: target, app"},
		{"qt_click", object{"target": "role=knob"}, `unknown role "knob"`},
		{"qt_click", object{"target": ""}, "Click needs an element"},
		{"qt_click", object{"target": "e9999"}, "no reply has given the ref e9999"},
		{"qt_click", object{"target": "#desk >> ref=" + late}, "a ref can only stand at the start"},
		{"qt_snapshot", object{"detail": "all"}, "core geometry properties"},
		{"qt_do", object{"verb": "Clik", "target": late}, "did you mean Click"},
		{"qt_do", object{"verb": "Resize", "target": "#desk", "value": 3}, "Resize takes WIDTH HEIGHT"},
		{"qt_do", object{"verb": "Call", "target": "#desk", "value": "close"}, "--tools objects"},
		{"qt_expect", object{"that": "Click", "target": late}, "Click is not an assertion"},
		{"qt_batch", object{"steps": []object{{"verb": "Click", "target": `text="Quit"`}, {"verb": "Eval"}}}, "step 2 of 2"},
	} {
		assert.Contains(t, c.fail(bad.tool, bad.args), bad.message)
	}
	assert.Equal(t, "The draft is empty.", c.call("qt_draft", nil))

	const aborted = `the app crashed with (SIGABRT|exception \w+ \(abort\))`
	assert.Regexp(t, aborted, c.fail("qt_click", object{"target": `text="Crash"`}))
	assert.Regexp(t, aborted, c.fail("qt_snapshot", nil))
}

func TestStaleRefIsAnError(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	seen := c.call("qt_snapshot", nil)
	twin, ask := refOf(t, seen, `button "Twin"`), refOf(t, seen, `button "Ask"`)
	c.click(`text="Renew"`)
	assert.Contains(t, c.fail("qt_click", object{"target": twin}), `is stale: the button "Twin" is gone`)
	assert.Contains(t, c.fail("qt_expect", object{"target": twin, "that": "ToBeHidden"}), "is stale")
	assert.Equal(t, ask, refOf(t, c.call("qt_snapshot", nil), `button "Ask"`))

	assert.NotEqual(t, ask, refOf(t, c.call("qt_launch", nil), `button "Ask"`))
	assert.Contains(t, c.fail("qt_click", object{"target": ask}), "has ended or was closed")
}

func TestBatchStopsAtAFailure(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	failure := c.fail("qt_batch", object{"steps": []object{
		{"verb": "Fill", "target": `label="User"`, "value": "42"},
		{"verb": "Value", "target": `label="User"`},
		{"verb": "ToHaveText", "target": "#status", "value": "Done", "timeout": 20},
		{"verb": "Click", "target": `text="Quit"`},
	}})
	assert.Contains(t, failure, `app.GetByLabel("User").Value() // "42"`+"\nstep 3 of 4: Expect(")
	assert.Contains(t, failure, `its text is "Ready"`)
	assert.Equal(t, `1 app.GetByLabel("User").Fill("42")`, c.call("qt_draft", nil))
}

func TestCallsToOneAppRunInOrder(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	var ids []int
	var typed string
	for i := range 150 {
		text := fmt.Sprint(i, ",")
		typed += text
		ids = append(ids, c.start("qt_type", object{"target": `label="User"`, "text": text, "keyByKey": true}))
		if i%10 == 0 {
			c.start("no_such_tool", nil)
		}
	}
	for _, id := range ids {
		require.False(t, c.resultOf(id).IsError)
	}
	c.call("qt_expect", object{"target": `label="User"`, "that": "ToHaveValue", "value": typed})
}

func TestCancelledStepNeverActs(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	c.call("qt_snapshot", nil)
	id := c.send("tools/call", object{
		"name": "qt_do", "arguments": object{"verb": "Click", "target": `text="Late"`, "timeout": 600_000}, "_meta": object{"progressToken": "p"},
	})
	assert.Equal(t, "p", c.notice("notifications/progress").Params["progressToken"])
	c.write(object{"method": "notifications/cancelled", "params": object{"requestId": id}})
	c.click(`text="Enable"`)
	c.call("qt_expect", object{"target": "#status", "that": "ToHaveText", "value": "Ready", "throughout": 100})
	assert.NotContains(t, c.call("qt_draft", nil), "Late")
}

func TestLongCallRunsAsATask(t *testing.T) {
	t.Parallel()
	c := serve(t)
	run := func(args object) result {
		task := c.request("tools/call", object{"name": "qt_launch", "arguments": args, "task": object{}})["task"].(object)
		return c.resultOf(c.send("tasks/result", object{"taskId": task["taskId"]}))
	}
	assert.Contains(t, run(object{"program": desk(t)}).text(), `window "Desk"`)
	assert.Contains(t, run(object{"programme": "x"}).text(), "bad arguments")

	wait := object{"verb": "ToBeVisible", "target": "#never", "timeout": 600_000}
	steps := []object{{"verb": "Hover", "target": `text="Ask"`}, wait}
	c.request("tools/call", object{"name": "qt_batch", "arguments": object{"steps": steps}, "task": object{}, "_meta": object{"progressToken": 1}})
	c.notice("notifications/progress")
	c.end() // which a task that still waits must not hold up
}
