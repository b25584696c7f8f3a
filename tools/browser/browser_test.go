// Package browser tests lexmill's pages in Chromium.
package browser

import (
	"context"
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/lexmill/lexmill/internal/testenv"
)

var keep = flag.String("keep", "", "a folder for the pages and their screenshots")

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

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
