package viewer_test

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var pictures = flag.String("pictures", "", "save pictures of the pages into this `folder`")

// page is a tab of Chromium. An exception or a request to another place fails its test.
type page struct {
	t   *testing.T
	ctx context.Context
}

func newPage(t *testing.T) page {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(time.Minute))
	ctx, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ = chromedp.NewContext(ctx)
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)

	exceptions, requests := chromedp.Events(ctx, runtime.ExceptionThrown), chromedp.Events(ctx, network.RequestWillBeSent)
	var listeners sync.WaitGroup
	listeners.Go(func() {
		for event, err := range exceptions {
			if err == nil {
				t.Errorf("the page threw %+v", event.ExceptionDetails.Exception)
			}
		}
	})
	listeners.Go(func() {
		for event, err := range requests {
			if err == nil && !strings.HasPrefix(event.Request.URL, "data:") && !strings.HasPrefix(event.Request.URL, event.DocumentURL) {
				t.Errorf("the page asked for %s", event.Request.URL)
			}
		}
	})
	t.Cleanup(func() {
		assert.NoError(t, chromedp.Cancel(ctx))
		cancel()
		closeBrowser()
		listeners.Wait()
	})
	p := page{t, ctx}
	p.do(chromedp.EmulateViewport(1440, 900))
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted,
		})
		require.NoError(t, err)
	}
	return p
}

func (p page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	require.NoError(p.t, chromedp.Do(p.ctx, actions...))
}

func (p page) open(url string)  { p.t.Helper(); p.do(chromedp.Navigate(url)) }
func (p page) press(key string) { p.t.Helper(); p.do(chromedp.KeyEvent(key)) }

func (p page) eval(script string) any {
	p.t.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[any](script, chromedp.EvalAwaitPromise))
	require.NoError(p.t, err, script)
	return result
}

// holds waits until a script's value is true.
func (p page) holds(script string) {
	p.t.Helper()
	_, err := chromedp.Run(p.ctx, chromedp.Poll[bool](script, chromedp.WithPollingInterval(10*time.Millisecond)))
	require.NoError(p.t, err, script)
}

func withText(selector, text string) string {
	return fmt.Sprintf(`[...document.querySelectorAll(%q)].find((e) => e.textContent.includes(%q))`, selector, text)
}

// shows waits for an element with a text in it.
func (p page) shows(selector, text string) {
	p.t.Helper()
	p.holds(withText(selector, text) + "?.checkVisibility()")
}

func (p page) middleOf(selector, text string) (x, y float64) {
	p.t.Helper()
	p.shows(selector, text)
	point := p.eval(`{ const e = ` + withText(selector, text) + `; e.scrollIntoView({block: "nearest"});
		const r = e.getBoundingClientRect(); [r.x + r.width / 2, r.y + r.height / 2] }`).([]any)
	return point[0].(float64), point[1].(float64)
}

func (p page) click(selector, text string) {
	p.t.Helper()
	p.do(chromedp.MouseClickXY(p.middleOf(selector, text)))
}

// follow clicks a link, and waits for its page.
func (p page) follow(selector, text string) {
	p.t.Helper()
	_, err := chromedp.RunResponse(p.ctx, chromedp.MouseClickXY(p.middleOf(selector, text)))
	require.NoError(p.t, err)
}

// settled waits for the picture of the current step, and returns it as a data URL.
func (p page) settled() any {
	p.t.Helper()
	p.shows("#stage > [aria-busy=false]", "")
	return p.eval(`[...document.querySelectorAll("#stage canvas")].map((c) => c.toDataURL()).join()`)
}

func (p page) savePicture(name string) {
	if *pictures != "" {
		png, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
		require.NoError(p.t, err)
		require.NoError(p.t, os.WriteFile(filepath.Join(*pictures, name+".png"), png, 0o600))
	}
}
