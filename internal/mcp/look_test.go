package mcp_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"

	"github.com/qtpw/qtpw/internal/fixture"
)

func TestSnapshotShowsWhatAPersonSees(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		c := serve(t, "--", fixture.Build(t, major, "testdata/desk"))
		seen := withoutRefs(c.call("qt_snapshot", nil))
		assert.Contains(t, seen, "  - group \"Account\":\n    - textbox \"User\" [focused]\n    - textbox \"Password\" [password]\n")
		assert.Contains(t, seen, `- button "Half" [visible=50%]`)
		assert.Contains(t, seen, `- row "Person 1 | 1"`)
		assert.Contains(t, seen, "# Not shown: 1 covered")
		assert.NotContains(t, seen, "Buried")
		assert.NotContains(t, seen, "Ghost")

		all := c.call("qt_snapshot", object{"hidden": true, "target": "#desk"})
		assert.Contains(t, all, `button "Buried" [visible=0%]`)
		assert.Contains(t, all, `button "Ghost" [hidden]`)

		c.click(`text="Depths"`)
		seen = c.call("qt_snapshot", nil)
		assert.NotContains(t, seen, "Far below")
		assert.Contains(t, seen, "1 scrolled out of view")

		c.click(`text="Ask"`)
		assert.Regexp(t, `^- dialog "Question"`, c.call("qt_snapshot", nil))
	})
}

func TestQuickPopupComesFirstAndGoes(t *testing.T) {
	t.Parallel()
	fixture.EachQt(t, func(t *testing.T, major int) {
		c := serve(t, append([]string{"--"}, notes(t, major)...)...)
		c.click(`text="Clear"`)
		seen := c.call("qt_snapshot", nil)
		assert.Regexp(t, `^- dialog "Clear all\?"`, seen)
		assert.Contains(t, seen, `textbox "New note"`, "a person sees through the dimmer")
		c.click(refOf(t, seen, `button "No"`))
		c.call("qt_expect", object{"target": "role=dialog", "that": "ToBeHidden"})
		assert.Contains(t, c.transcript(), `gone: dialog \"Clear all?\"`)
	})
}

func TestSnapshotIsBoundedAndNarrows(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	assert.Less(t, len(c.click(`text="Crowd"`)), 2000)
	trimmed := c.call("qt_snapshot", nil)
	assert.Less(t, len(trimmed), 8500)
	assert.Regexp(t, `# Trimmed: \d+ elements are left out, under those marked \[more=N\]`, trimmed)
	assert.Contains(t, trimmed, `textbox "User"`, "a long run of siblings does not crowd out the rest")

	shallow := c.call("qt_snapshot", object{"depth": 1})
	assert.Contains(t, shallow, `group "Account" [more=3]`)
	account := object{"target": refOf(t, shallow, `group "Account"`)}
	assert.Equal(t, "- group \"Account\":\n  - textbox \"User\" [focused]\n  - textbox \"Password\" [password]\n  - combobox \"Colour\": Red",
		withoutRefs(c.call("qt_snapshot", account)))
	account["detail"] = "geometry"
	assert.Regexp(t, `textbox "User" \[focused\] \[editable\] \[type=QLineEdit\] \[box=\d+,\d+,\d+,\d+\]`, c.call("qt_snapshot", account))
	everything := c.call("qt_snapshot", object{"detail": "properties"})
	assert.Contains(t, everything, `windowTitle="Desk"`)
	assert.Less(t, len(everything), 16500)
	for _, text := range []string{trimmed, shallow, everything} {
		assert.NoError(t, yaml.Unmarshal([]byte(text), new([]any)))
	}
}

func TestFindNamesTheFieldAndALocatorThatWorks(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	for _, want := range []struct{ query, element, field string }{
		{"sign in button", `button "Sign In"`, "text"},
		{"COLOUR", `combobox "Colour"`, "label"},
		{"acount", `group "Account"`, "title"},
		{"QScrollArea", "element", "class"},
		{"status", `text "Ready"`, "id"},
		{"nickname", `textbox "User"`, "placeholder"},
		{"parcel", "button", "toolTip"},
		{"postage due", "button", "statusTip"},
		{"courier", "button", "whatsThis"},
		{"dispatch", "button", "accessibleName"},
		{"depths", `tab "Depths"`, "tabText"},
		{"urgent", "button", "property"},
		{"crimson", "button", "styleSheet"},
		{"quartely", `menuitem "Quarterly report"`, "text"},
		{"zebediah", `cell "Zebediah"`, "text"},
	} {
		hits := c.use("qt_find", object{"query": want.query}).StructuredContent["hits"].([]any)
		require.NotEmpty(t, hits, want.query)
		hit := hits[0].(object)
		assert.Contains(t, hit["element"], want.element, want.query)
		assert.Equal(t, want.field, hit["field"], want.query)
		c.call("qt_expect", object{"target": hit["selector"], "that": "ToHaveCount", "value": 1})
	}
	assert.Contains(t, c.call("qt_find", object{"query": "ghost"}), `button "Ghost" [hidden]`)
	assert.Equal(t, "Nothing fits.", c.call("qt_find", object{"query": "xylophone"}))
	assert.Contains(t, c.fail("qt_find", object{"query": strings.Repeat("a", 1000)}), "the limit is 200")

	entry := c.use("qt_find", object{"query": "quarterly"}).StructuredContent["hits"].([]any)[0].(object)
	assert.Contains(t, c.click(entry["ref"].(string)), `app.Menu("File", "Recent", "Quarterly report").Click()`)
}

func TestFindFromTheShell(t *testing.T) {
	t.Parallel()
	output, err := command(t.TempDir(), "find", "quartely", "report", "--", desk(t)).Output()
	require.NoError(t, err)
	assert.Equal(t, `menuitem "Quarterly report", by text: menu="File" > "Recent" > "Quarterly report"`+"\n", string(output))

	output, err = command(t.TempDir(), "find", "--json", "nickname", "--", desk(t)).Output()
	require.NoError(t, err)
	var hits []object
	require.NoError(t, json.Unmarshal(output, &hits))
	assert.Subset(t, hits[0], object{"field": "placeholder", "go": `app.GetByRole("textbox", "User")`})

	output, err = command(t.TempDir(), "find", "xylophone", "--", desk(t)).CombinedOutput()
	require.EqualError(t, err, "exit status 1")
	assert.Contains(t, string(output), `nothing fits "xylophone"`)
}

func TestInspect(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	text := c.call("qt_inspect", object{"target": `tooltip="Sends the parcel"`})
	for _, line := range []string{"[type=QPushButton]", `go: app.GetByRole("button"`, `in: window "Desk"`, `statusTip: "Postage is due"`, `properties: severity="urgent"`} {
		assert.Contains(t, text, line)
	}
	assert.Contains(t, c.call("qt_inspect", object{"target": `label="User"`, "properties": []string{"maxlength"}}), "properties: maxLength=32767")
}

func TestScreenshotWidens(t *testing.T) {
	t.Parallel()
	c := serveDesk(t)
	shoot := func(args object) (size image.Point, box image.Rectangle) {
		r := c.use("qt_screenshot", args)
		config, err := png.DecodeConfig(base64.NewDecoder(base64.StdEncoding, strings.NewReader(r.Content[1].Data)))
		require.NoError(t, err)
		var x, y, width, height int
		_, err = fmt.Sscanf(regexp.MustCompile(`box=.*`).FindString(r.text()), "box=%d,%d,%d,%d", &x, &y, &width, &height)
		require.NoError(t, err)
		return image.Pt(config.Width, config.Height), image.Rect(x, y, x+width, y+height)
	}
	_, field := shoot(object{"target": `label="User"`})
	_, label := shoot(object{"target": `text="User"`})
	_, group := shoot(object{"target": "role=group"})
	_, window := shoot(nil)
	for around, want := range map[string]image.Rectangle{"buddy": field.Union(label), "parent": group, "form": group, "window": window} {
		size, box := shoot(object{"description": "nickname field", "around": around})
		assert.Equal(t, want, box, around)
		assert.Equal(t, want.Size(), size, around)
	}
	assert.Contains(t, c.fail("qt_screenshot", object{"target": `text="Ask"`, "around": "buddy"}), "neither has a label")
	assert.Contains(t, c.fail("qt_screenshot", object{"description": "xylophone"}), "nothing that shows fits")

	c.call("qt_do", object{"verb": "Resize", "target": "#desk", "value": []int{1600, 800}})
	size, _ := shoot(nil)
	assert.Equal(t, image.Pt(1280, 640), size)
}
