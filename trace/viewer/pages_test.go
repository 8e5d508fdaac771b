package viewer_test

import (
	"bytes"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/testcache"
	"github.com/qtpw/qtpw/trace"
	"github.com/qtpw/qtpw/trace/viewer"
)

const selected = ".step[aria-selected=true]"

func open(t *testing.T, path string) *trace.Trace {
	t.Helper()
	opened, err := trace.Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { _ = opened.Close() })
	return opened
}

func fileURL(path string) string { return (&url.URL{Scheme: "file", Path: path}).String() }

// runVault runs the tests of KeePassXC in two shards, and returns the folder that holds the results of both.
func runVault(t *testing.T) string {
	require.NoError(t, testcache.Defeat())
	dir := filepath.Join(t.TempDir(), "résults #1")
	binary := filepath.Join(t.TempDir(), "vault.test")
	output, err := exec.Command("go", "test", "-c", "-vet=off", "-o", binary, "./testdata/vault").CombinedOutput()
	require.NoError(t, err, string(output))
	for _, shard := range []string{"1", "2"} {
		run := exec.Command(binary)
		run.Dir = "testdata/vault"
		run.Env = append(os.Environ(), "QTPW_TRACE=", "QTPW_SHARD="+shard+"/2", "QTPW_OUTPUT="+filepath.Join(dir, shard))
		output, _ := run.CombinedOutput() // they fail
		t.Log(string(output))
	}
	return dir
}

func TestThePagesOnAFailedRunOfKeePassXC(t *testing.T) {
	t.Parallel()
	results := runVault(t)
	paths, err := filepath.Glob(filepath.Join(results, "*/TestAddEntries/trace.qtpw"))
	require.NoError(t, err)
	require.Len(t, paths, 1)
	entries := open(t, paths[0])
	tab := newPage(t)

	t.Run("served", func(t *testing.T) {
		server, err := viewer.Serve(entries, 0)
		require.NoError(t, err)
		defer server.Close() //nolint:errcheck // it is only a test's
		walkThroughViewer(page{t, tab.ctx}, server.URL)
	})
	t.Run("file", func(t *testing.T) {
		var html bytes.Buffer
		require.NoError(t, viewer.WriteHTML(&html, entries))
		assert.NotContains(t, html.String(), "correct horse")
		path := filepath.Join(t.TempDir(), "my trace.html")
		require.NoError(t, os.WriteFile(path, html.Bytes(), 0o600))
		walkThroughViewer(page{t, tab.ctx}, fileURL(path))
	})
	t.Run("report", func(t *testing.T) {
		report, err := viewer.WriteReport(t.TempDir(), results, filepath.Join(results, "1"))
		require.NoError(t, err)
		assert.Equal(t, viewer.Report{Page: report.Page, Tests: 3, Failed: 2}, report)
		walkThroughReport(page{t, tab.ctx}, fileURL(report.Page))
	})
}

func walkThroughViewer(p page, url string) {
	p.open(url)
	p.shows(selected+".failed", "Lock Database")
	p.shows(".error", "it is blocked by the modal dialog")
	p.shows("#stage .mark.target.failed", "")
	p.shows(".locator", `app.GetByID("actionLockDatabase`)
	p.holds(`document.querySelectorAll(".film .screen").length > 8`)
	p.savePicture("viewer-light")
	const background = "getComputedStyle(document.body).backgroundColor"
	light := p.eval(background)
	p.click("#theme", "")
	assert.NotEqual(p.t, light, p.eval(background))
	p.savePicture("viewer-dark")
	p.press("t")
	assert.Equal(p.t, light, p.eval(background))

	// A click shows before, with its target, which can be pointed at and copied.
	p.press(kb.Home)
	p.press(kb.ArrowDown)
	p.shows(selected, "Create new database")
	before := p.settled()
	p.click("[role=treeitem]", "menubar")
	p.shows(".facts", "QMenuBar")
	x, y := p.middleOf("#stage .mark.target", "")
	p.do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
	p.shows(".facts", "Create new database")
	p.do(chromedp.MouseClickXY(x, y))
	p.click(".locator button", "")
	p.shows(".locator .icon.passed", "")
	assert.Equal(p.t, `app.GetByID("buttonNewDatabase")`, p.eval("navigator.clipboard.readText()"))
	p.press(kb.ArrowRight)
	assert.NotEqual(p.t, before, p.settled())
	p.shows("[role=treeitem]", "Database Name")

	p.click("[role=tab]", "Source")
	p.shows(".source .here", `app.GetByRole("button", "Create new database").Click()`)
	p.click(".source div", `Fill("Vault")`)
	p.shows(selected, `Fill("Vault")`)
	p.settled()
	p.savePicture("viewer-source")
	p.press("3")
	p.shows("[role=tabpanel]", "into the test")
	p.press("5")
	p.shows("[role=tabpanel]", "offscreen")

	p.click(".fold", "")
	p.holds("!" + withText(".step", `Fill("Vault")`))
	p.press("/")
	p.press(kb.Backspace + "password") // chromedp types a key's character even where the page has prevented that
	p.holds(`document.querySelectorAll(".step").length === 2`)
	p.click(".step", `Fill("•••")`)
	p.press("f")
	p.shows(".step-title", "Lock Database")
	p.click(".film figure", "")
	p.shows(".step-title", "Create new database")
	p.press("?")
	p.shows("dialog", "Next failure")
}

func walkThroughReport(p page, url string) {
	p.open(url)
	p.shows("h2", "2 of 3 tests failed")
	const names = `[...document.querySelectorAll("h3")].map((e) => e.textContent).join()`
	assert.Equal(p.t, "TestAddEntries,TestWizardLooksTheSame,TestWelcomeScreen", p.eval(names))
	p.shows(".test.failed", "it is blocked by the modal dialog")
	p.holds(`document.images.length === 2 && [...document.images].every((image) => image.naturalWidth > 400)`)
	p.savePicture("report-light")
	p.click("#theme", "")
	p.savePicture("report-dark")
	p.click("#theme", "")
	p.click("[role=tab]", "Passed")
	assert.Equal(p.t, "TestWelcomeScreen", p.eval(names))
	p.click("[role=tab]", "All")
	p.click("input", "")
	p.press("baseline")
	assert.Equal(p.t, "TestWizardLooksTheSame", p.eval(names))

	p.follow(".button", "Trace")
	p.shows(".error", "it differs from the baseline")
	p.shows(".layer.difference", "")
	p.savePicture("viewer-changes")
	p.click("[role=tab]", "Slider")
	x, y := p.middleOf(".comparison input", "")
	p.do(chromedp.MouseClickXY(x-60, y))
	p.holds(`parseInt(document.querySelector(".comparison .screen").style.getPropertyValue("--split")) < 45`)
	p.savePicture("viewer-comparison")

	p.click(".step", "</script><img src=x")
	p.click("[role=tab]", "After")
	p.shows(".facts", "</script><img src=x")
	assert.Equal(p.t, "TestWizardLooksTheSame · qtpw trace", p.eval("document.title"))
	p.holds(`!document.querySelector("img[src=x]")`)
}
