package fetch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	connections    = 3 // Wikimedia's limit for one address
	connectTimeout = 10 * time.Second
	stallTimeout   = time.Minute
	firstBackoff   = time.Second
	maxTries       = 8 // in a row, with no new byte of any file
	maxRetryAfter  = time.Hour
)

// A web makes requests politely. Libraries that retry stop caring once the
// headers have come, and a dump fails in its body; so here the unit that is
// limited, timed and retried is a request together with the reading of it.
type web struct {
	client         *http.Client
	agent          string
	note           func(string)
	stall, backoff time.Duration

	slots  *semaphore.Weighted
	gained atomic.Int64 // bytes that no earlier request had brought

	mu    sync.Mutex
	quiet time.Time // no request starts before this
}

func newWeb(contact string, note func(string)) *web {
	return &web{
		client: &http.Client{Transport: newTransport()}, agent: "lexmill/1 (" + contact + ")", note: note,
		stall: stallTimeout, backoff: firstBackoff, slots: semaphore.NewWeighted(connections),
	}
}

// A transient error is worth another try.
type transient struct {
	error
	progressed bool // the request brought something new first
}

func (t transient) Unwrap() error { return t.error }

// retry calls try, which requests address, for as long as there is hope.
func (w *web) retry(ctx context.Context, address string, try func() error) error {
	delay, gained := w.backoff, w.gained.Load()
	for tries := 1; ; tries++ {
		err := try()
		t, again := errors.AsType[transient](err)
		if now := w.gained.Load(); now != gained {
			gained, tries = now, 1
		}
		switch {
		case err == nil:
			return nil
		case ctx.Err() != nil:
			return ctx.Err()
		case !again:
			return fmt.Errorf("%s: %w", address, err)
		case tries == maxTries:
			return fmt.Errorf("%s: %w; gave up after %d tries", address, t.error, tries)
		case t.progressed:
			delay = w.backoff
		}
		wait := max(delay/2+rand.N(delay/2+1), w.pause(0))
		w.note(fmt.Sprintf("%s: %v; trying again in %v", address, err, wait.Round(100*time.Millisecond)))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
		delay = min(2*delay, 64*w.backoff)
	}
}

// pause holds back every request for at least d, and returns how long they are held.
func (w *web) pause(d time.Duration) time.Duration {
	w.mu.Lock()
	defer w.mu.Unlock()
	if until := time.Now().Add(d); d > 0 && until.After(w.quiet) {
		w.quiet = until
	}
	return time.Until(w.quiet)
}

// do makes one request, and lends a successful response to read.
func (w *web) do(ctx context.Context, method, address string, header http.Header, read func(*http.Response) error) error {
	if err := w.slots.Acquire(ctx, 1); err != nil {
		return err
	}
	defer w.slots.Release(1)
	for d := w.pause(0); d > 0; d = w.pause(0) {
		if err := sleep(ctx, d); err != nil {
			return err
		}
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(w.stall, func() { cancel(fmt.Errorf("nothing arrived for %v", w.stall)) })
	defer watchdog.Stop()

	req, err := http.NewRequestWithContext(ctx, method, address, nil)
	if err != nil {
		return err
	}
	req.Header = header.Clone()
	req.Header.Set("User-Agent", w.agent)
	resp, err := w.client.Do(req)
	if u, ok := errors.AsType[*url.Error](err); ok {
		return u.Err // whose address, after a redirect, may be a page of signatures
	}
	if err != nil {
		return err
	}
	defer resp.Body.Close()
	if err := w.refusal(resp); err != nil {
		return err
	}
	resp.Body = watched{resp.Body, watchdog, w.stall}
	return read(resp)
}

// A watched body is cut off if a read waits too long. Its errors are transient,
// unlike those of the disk that it is copied to.
type watched struct {
	io.ReadCloser
	watchdog *time.Timer
	patience time.Duration
}

func (b watched) Read(p []byte) (int, error) {
	b.watchdog.Reset(b.patience)
	defer b.watchdog.Stop()
	n, err := b.ReadCloser.Read(p)
	if err != nil && err != io.EOF {
		err = transient{error: err}
	}
	return n, err
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// maxListing is over ten times the largest known, English Wikipedia's status file.
const maxListing = 16 << 20

// listing returns a small document.
func (w *web) listing(ctx context.Context, address string) (text []byte, err error) {
	err = w.retry(ctx, address, func() error {
		return w.do(ctx, http.MethodGet, address, http.Header{}, func(resp *http.Response) (err error) {
			if text, err = io.ReadAll(io.LimitReader(resp.Body, maxListing+1)); len(text) > maxListing {
				return fmt.Errorf("larger than the limit of %d MiB for a listing", maxListing>>20)
			}
			return err
		})
	})
	return text, err
}

// size returns the length of a file, or 0 if the server does not tell.
func (w *web) size(ctx context.Context, address string) (size int64, err error) {
	err = w.retry(ctx, address, func() error {
		err := w.do(ctx, http.MethodHead, address, verbatim(), func(resp *http.Response) error {
			size = max(resp.ContentLength, 0)
			return checkSize(size)
		})
		if isStatus(err, http.StatusForbidden, http.StatusMethodNotAllowed, http.StatusNotImplemented) {
			return nil // some servers refuse only HEAD
		}
		return err
	})
	return size, err
}

// verbatim asks for the file's own bytes, which sizes and ranges then refer to.
func verbatim() http.Header { return http.Header{"Accept-Encoding": {"identity"}} }
