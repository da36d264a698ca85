//go:build full

package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/require"

	"github.com/usher/usher/internal/test/stack"
)

const waitLimit = time.Minute

// visitor is a person at a browser with no cookies yet. Any error on its
// console, a breach of the content policy included, fails the test.
type visitor struct {
	t    *testing.T
	ctx  context.Context
	site string
	// touch makes clicks taps.
	touch bool
}

// newVisitor sits at a desktop browser that asks for English.
func newVisitor(t *testing.T, at *stack.Stack) *visitor {
	t.Helper()
	ctx, leave := chromedp.NewContext(chromium, chromedp.WithNewBrowserContext())
	v := &visitor{t: t, ctx: ctx, site: at.Admin.URL}
	console, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range console {
			if err != nil {
				return
			}
			// The console also lists every refusal, which the pages are there to handle.
			refusal := message.Source == "network" && strings.Contains(message.Text, "status of 4") && !strings.Contains(message.URL, "/static/")
			if message.IsException() || message.Type == chromedp.ConsoleError && !refusal {
				t.Errorf("console: %s (%s)", message, message.URL)
			}
		}
	}()
	t.Cleanup(func() {
		leave()
		<-heard
	})
	v.do(chromedp.EmulateViewport(1280, 900))
	// Several visitors are at work at once, and each must believe that it is in front.
	_, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	require.NoError(t, err)
	return v.speaking("en-GB")
}

func (v *visitor) speaking(languages string) *visitor {
	v.t.Helper()
	_, err := chromedp.Call(v.ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "usher's tests", AcceptLanguage: languages})
	require.NoError(v.t, err)
	return v
}

func (v *visitor) onPhone() *visitor {
	v.t.Helper()
	v.touch = true
	v.do(chromedp.EmulateViewport(375, 740, chromedp.EmulateMobile, chromedp.EmulateTouch))
	return v
}

// before runs a script in each page ahead of the page's own.
func (v *visitor) before(script string) {
	v.t.Helper()
	_, err := chromedp.Call(v.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	require.NoError(v.t, err)
}

func (v *visitor) do(steps ...chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	ctx, cancel := context.WithTimeout(v.ctx, waitLimit)
	defer cancel()
	require.NoError(v.t, chromedp.Do(ctx, steps...))
}

// js puts values into a script, in place of each %s.
func js(script string, values ...any) string {
	literals := make([]any, len(values))
	for i, value := range values {
		literals[i], _ = json.Marshal(value)
	}
	return fmt.Sprintf(script, literals...)
}

func evaluate[T any](v *visitor, script string) (T, error) {
	ctx, cancel := context.WithTimeout(v.ctx, waitLimit)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

// eval returns the value of a script.
func eval[T any](v *visitor, script string, values ...any) T {
	v.t.Helper()
	result, err := evaluate[T](v, js(script, values...))
	require.NoError(v.t, err)
	return result
}

// until waits, across any change of page, for a loaded page in which a script is true.
func (v *visitor) until(script string, values ...any) {
	v.t.Helper()
	script = js(script, values...)
	for deadline := time.Now().Add(waitLimit); ; time.Sleep(50 * time.Millisecond) {
		met, err := evaluate[bool](v, `(async () => document.readyState === "complete" && Boolean(`+script+`))()`)
		if met {
			return
		}
		if time.Now().After(deadline) {
			v.t.Fatalf("never true: %s (%v)\nThe page: %s", script, err, eval[string](v, `location.href + "\n" + document.body.innerText`))
		}
	}
}

func (v *visitor) open(path string) {
	v.t.Helper()
	v.do(chromedp.Navigate(v.site + path))
}

func (v *visitor) path() string {
	v.t.Helper()
	return eval[string](v, `location.pathname`)
}

// sees waits for a visible element that has the text, which may be empty.
func (v *visitor) sees(selector, text string) {
	v.t.Helper()
	v.until(`[...document.querySelectorAll(%s)].some(e => e.checkVisibility() && e.textContent.includes(%s))`, selector, text)
}

// click waits until an element can be hit, and hits it as a person would.
func (v *visitor) click(selector string) {
	v.t.Helper()
	v.until(`await (async e => {
		if (!e || e.disabled) return false;
		e.scrollIntoView({block: "center", inline: "center"});
		// A tap lands on what has been painted, and nobody aims at what is still moving.
		const was = JSON.stringify(e.getBoundingClientRect());
		await new Promise(painted => requestAnimationFrame(() => requestAnimationFrame(painted)));
		const box = e.getBoundingClientRect();
		globalThis.aim = [box.x + box.width / 2, box.y + box.height / 2];
		return JSON.stringify(box) === was && e.contains(document.elementFromPoint(...aim));
	})(document.querySelector(%s))`, selector)
	if aim := eval[[2]float64](v, `aim`); v.touch {
		v.do(chromedp.TapXY(aim[0], aim[1]))
	} else {
		v.do(chromedp.MouseClickXY(aim[0], aim[1]))
	}
}

// fill types over what an input holds.
func (v *visitor) fill(selector, text string) {
	v.t.Helper()
	v.until(`(e => (e?.focus(), e?.select(), e && e === document.activeElement))(document.querySelector(%s))`, selector)
	v.press(text)
}

// set gives a value to a control that opens a picker of the browser's own: a select, a date or a time.
func (v *visitor) set(selector, value string) {
	v.t.Helper()
	v.until(`((e, value) => e && (e.value = value, e.value === value) &&
		["input", "change"].every(type => e.dispatchEvent(new Event(type, {bubbles: true}))))(document.querySelector(%s), %s)`, selector, value)
}

func (v *visitor) press(keys string) {
	v.t.Helper()
	v.do(chromedp.KeyEvent(keys))
}

// tabTo presses Tab until an element has the focus.
func (v *visitor) tabTo(selector string) {
	v.t.Helper()
	v.sees(selector, "")
	for range 100 {
		if eval[bool](v, `document.activeElement.matches(%s)`, selector) {
			return
		}
		v.press(kb.Tab)
	}
	v.t.Fatalf("Tab never reaches %s", selector)
}

// signIn ends at the page next.
func (v *visitor) signIn(email, password, next string) {
	v.t.Helper()
	v.open("/sign-in?next=" + next)
	v.fill(`[name=email]`, email)
	v.fill(`[name=password]`, password+kb.Enter)
	v.until(`location.pathname !== "/sign-in"`)
}

// accessible fails if axe-core finds a serious or critical violation, or if the page is wider than its window.
func (v *visitor) accessible() {
	v.t.Helper()
	v.until(`true`)
	_, err := evaluate[bool](v, axe+";true")
	require.NoError(v.t, err)
	require.Empty(v.t, eval[[]string](v, `axe.run({preload: false, resultTypes: ["violations"]}).then(({violations}) => violations
		.filter(found => ["serious", "critical"].includes(found.impact))
		.map(found => found.id + ": " + found.nodes.slice(0, 3).map(node => node.html + " " + node.failureSummary).join("\n")))`), v.path())
	require.True(v.t, eval[bool](v, `document.documentElement.scrollWidth <= document.documentElement.clientWidth`), "%s scrolls sideways", v.path())
}
