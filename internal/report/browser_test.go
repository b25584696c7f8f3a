package report_test

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/lexmill/lexmill/internal/build"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/testenv"
)

var keep = flag.String("keep", "", "a folder for the pages and their screenshots")

func startBrowser(t *testing.T) context.Context {
	opts := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(testenv.Program(t, "chromium")), chromedp.UserDataDir(t.TempDir()))
	for _, name := range []string{"disable-gpu", "disable-quic", "disable-background-networking", "disable-component-update", "disable-sync"} {
		opts = append(opts, chromedp.Flag(name, true))
	}
	opts = append(opts, chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // it will not start as root otherwise
	ctx, giveUp := context.WithTimeout(context.WithoutCancel(t.Context()), 3*time.Minute)
	ctx, free := chromedp.NewExecAllocator(ctx, opts...)
	ctx, _ = chromedp.NewContext(ctx)
	t.Cleanup(func() {
		_ = chromedp.Cancel(ctx) // if it does not close, it is killed
		free()
		giveUp()
	})
	must(t, chromedp.Do(ctx))
	return ctx
}

// visit shows a page at two widths in both colour schemes, and returns its text and
// all that is wrong with it.
func visit(ctx context.Context, t *testing.T, name, page string) (text string, faults []string) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, page) }))
	defer server.Close()
	audit, err := os.ReadFile("testdata/audit.js")
	must(t, err)

	var mu sync.Mutex
	fault := func(format string, args ...any) {
		mu.Lock()
		defer mu.Unlock()
		faults = append(faults, fmt.Sprintf(format, args...))
	}
	ctx, closeTab := chromedp.NewContext(ctx)
	defer closeTab()
	must(t, chromedp.Listen(ctx, func(event any) {
		switch e := event.(type) {
		case *network.EventRequestWillBeSent:
			if url := e.Request.URL; url != server.URL+"/" && url != "data:," {
				fault("request for %s", url)
			}
		case *log.EventEntryAdded:
			fault("console: %s", e.Entry.Text)
		case *runtime.EventConsoleAPICalled, *runtime.EventExceptionThrown:
			fault("console: a script ran")
		}
	}))
	must(t, chromedp.Do(ctx, chromedp.Navigate(server.URL)))
	for _, width := range []int64{360, 1200} {
		for _, scheme := range []string{"light", "dark"} {
			_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
				Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
			})
			must(t, err)
			must(t, chromedp.Do(ctx, chromedp.EmulateViewport(width, 800)))
			found, err := chromedp.Run(ctx, chromedp.Evaluate[[]string](string(audit)))
			must(t, err)
			for _, f := range found {
				fault("%d px, %s: %s", width, scheme, f)
			}
			if *keep != "" && name != "" {
				png, err := chromedp.Run(ctx, chromedp.FullScreenshot(100))
				must(t, err)
				must(t, os.WriteFile(filepath.Join(*keep, fmt.Sprintf("%s-%d-%s.png", name, width, scheme)), png, 0o666))
				must(t, os.WriteFile(filepath.Join(*keep, name+".html"), []byte(page), 0o666))
			}
		}
	}
	text, err = chromedp.Run(ctx, chromedp.Evaluate[string]("document.body.textContent"))
	must(t, err)
	mu.Lock()
	defer mu.Unlock()
	return text, slices.Clone(faults)
}

func TestInChromium(t *testing.T) {
	browser := startBrowser(t)
	check := func(t *testing.T, page string) (text string) {
		text, faults := visit(browser, t, filepath.Base(t.Name()), page)
		for _, f := range faults {
			t.Error(f)
		}
		return text
	}
	dir := filepath.Join(t.TempDir(), "sample")
	must(t, build.Sample(t.Context(), dir, options()))
	data, err := os.ReadFile(filepath.Join(dir, bundle.ReportFile))
	must(t, err)
	samplePage := string(data)

	t.Run("sample", func(t *testing.T) {
		if text := check(t, samplePage); !strings.Contains(text, "This is the sample") {
			t.Errorf("no warning in %s", text)
		}
	})
	t.Run("bundle", func(t *testing.T) {
		if *realBundle == "" {
			t.Skip("needs -bundle")
		}
		page, warnings := write(t, *realBundle, *previous)
		if check(t, page); len(warnings) > 0 {
			t.Error(warnings)
		}
	})
	t.Run("markup", func(t *testing.T) {
		page := markedUp(t, dir)
		text := check(t, page)
		if strings.Contains(page, "<u>") || strings.ContainsAny(text, "\u202e\x1b") {
			t.Error("the page has an element or a control from its text")
		}
		for _, kind := range []string{"word", "language", "dump", "reason", "use", "axis", "file", "credit", "title", "series", "mark"} {
			if !strings.Contains(text, "<u>"+kind) {
				t.Errorf("the %s is not shown as text", kind)
			}
		}
	})
	t.Run("the checks can fail", func(t *testing.T) {
		_, faults := visit(browser, t, "", strings.Replace(samplePage, "<main>",
			`<main><img src="x"><p style="width: 400px; color: #ccc; background: white">faint <u>and</u> wide</p>`, 1))
		for _, want := range []string{"request", "console", "scrolls sideways", "contrast", "dark: light background", "unexpected element"} {
			if !slices.ContainsFunc(faults, func(f string) bool { return strings.Contains(f, want) }) {
				t.Errorf("no %q in %q", want, faults)
			}
		}
	})
}
