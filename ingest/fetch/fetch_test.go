package fetch

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/lexmill/lexmill/internal/fakewiki"
)

const (
	testPiece = 16 << 10
	day       = "2026-11-01"
)

// A rig is a server and a cache.
type rig struct {
	*fakewiki.Server
	t     *testing.T
	opts  Options
	stall time.Duration
}

func newRig(t *testing.T) *rig {
	s := fakewiki.New(t)
	return &rig{s, t, Options{Cache: t.TempDir(), Mirror: s.URL, FilesMirror: s.URL}, stallTimeout}
}

// client returns a new one, as a new process would have, with small pieces and short waits.
func (r *rig) client() *Client {
	c, err := New(r.opts)
	if err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(c.Close)
	c.pieceSize, c.web.backoff, c.web.stall = testPiece, time.Millisecond, r.stall
	return c
}

func (r *rig) fetch(ctx context.Context, q Query) ([]File, error) {
	q.Wiki = "testwiki"
	c := r.client()
	d, err := c.Find(ctx, q)
	if err != nil {
		return nil, err
	}
	return c.Download(ctx, d)
}

// want fetches a dump, and checks that its files are the parts.
func (r *rig) want(q Query, parts ...[]byte) []File {
	r.t.Helper()
	files, err := r.fetch(r.t.Context(), q)
	if err != nil || len(files) != len(parts) {
		r.t.Errorf("got %d files, want %d: %v", len(files), len(parts), err)
		return make([]File, len(parts))
	}
	for i, f := range files {
		if got, err := os.ReadFile(f.Path); !bytes.Equal(got, parts[i]) || f.SHA256 != fmt.Sprintf("%x", sha256.Sum256(got)) {
			r.t.Errorf("%+v is not part %d: %v", f, i, err)
		}
	}
	if left := append(r.glob(".*.part"), r.glob(".*.journal")...); len(left) > 0 {
		r.t.Errorf("left behind: %v", left)
	}
	return files
}

func (r *rig) refuse(q Query, want string) {
	r.t.Helper()
	if _, err := r.fetch(r.t.Context(), q); err == nil || !strings.Contains(err.Error(), want) {
		r.t.Errorf("error is %v, want %q", err, want)
	}
}

func (r *rig) glob(name string) []string {
	paths, err := filepath.Glob(filepath.Join(r.opts.Cache, "dumps", "testwiki", "*", "*", name))
	if err != nil {
		r.t.Fatal(err)
	}
	return paths
}

func noise(seed byte, size int) []byte {
	b := make([]byte, size)
	rand.NewChaCha8([32]byte{seed}).Read(b) //nolint:errcheck // it cannot fail
	return b
}

func TestNewestCompleteDump(t *testing.T) {
	r, parts := newRig(t), [][]byte{noise(1, 50_000), noise(2, 9), noise(3, testPiece), {}}
	r.Export("testwiki", "2026-10-01", noise(4, 9))
	r.Export("testwiki", day, parts...)
	r.Export("testwiki", "2026-12-01", noise(5, 9))
	r.Remove("2026-12-01/xml/bzip2/SHA256SUMS")
	r.Export("testwiki", "2027-01-01")
	r.Legacy("testwiki", "20261120", "done", parts...)
	r.Legacy("testwiki", "20261201", "in-progress", noise(6, 9))

	r.opts.Contact = "ops@example.org"
	r.want(Query{}, parts...)
	r.want(Query{Source: "Legacy", Date: "latest"}, parts...)
	r.want(Query{Date: "20261001"}, noise(4, 9))
	r.refuse(Query{Date: "2026-12-01"}, "no complete dump of 2026-12-01")
	r.refuse(Query{Mirror: r.URL + "/elsewhere/"}, "/elsewhere/other/mediawiki_content_current/testwiki/ has no complete dump")
	for _, req := range r.Requests() {
		if req.Agent != "lexmill/1 (ops@example.org)" {
			t.Fatalf("User-Agent is %q", req.Agent)
		}
	}
}

func TestMirrorThatFallsBehind(t *testing.T) {
	r, older, newer := newRig(t), noise(1, 9), noise(2, 9)
	r.Export("testwiki", "2026-10-01", older)
	r.Export("testwiki", day, newer)
	r.want(Query{}, newer)
	r.Remove(day)
	r.want(Query{}, newer)
	r.want(Query{Date: "2026-10-01"}, older)
}

func TestMirrorWithoutIndex(t *testing.T) {
	r, now := newRig(t), time.Now()
	r.Export("testwiki", time.Date(now.Year(), now.Month()-1, 1, 0, 0, 0, 0, time.UTC).Format(time.DateOnly), noise(1, 9))
	r.Misbehave("/", fakewiki.Fault{Status: http.StatusForbidden})
	r.want(Query{}, noise(1, 9))
}

func TestFaults(t *testing.T) {
	type fault = fakewiki.Fault
	for name, c := range map[string]struct {
		faults []fault
		want   string // in the error, if there is to be one
	}{
		"cut every time":          {faults: []fault{{CutAfter: 700}}},
		"stalled":                 {faults: []fault{{CutAfter: 700, Stall: true, Times: 2}}},
		"busy":                    {faults: []fault{{Status: 503, Times: 4}, {Status: 429, Times: 3}}},
		"ranges ignored":          {faults: []fault{{Range: new("")}}},
		"ranges ignored, and cut": {faults: []fault{{Range: new(""), CutAfter: 700, Times: 5}, {Range: new("")}}},
		"ranges ignored later":    {faults: []fault{{CutAfter: 700, Times: 2}, {Range: new(""), NoLength: true}}},
		"the wrong range":         {faults: []fault{{Range: new("bytes=5-"), Times: 5}}},
		"a short range":           {faults: []fault{{Range: new("bytes=0-9"), Times: 1}}},
		"HEAD refused, and cut":   {faults: []fault{{Method: "HEAD", Status: 405}, {CutAfter: 700, NoLength: true}}},
		"corrupt once":            {faults: []fault{{Corrupt: true, Times: 1}}},
		"corrupt always":          {[]fault{{Corrupt: true}}, "its checksum is"},
		"never past a point":      {[]fault{{Range: new(""), CutAfter: 700}}, "gave up after 8 tries"},
		"down":                    {[]fault{{Status: 502}}, "502 Bad Gateway; gave up"},
		"gone":                    {[]fault{{Status: 404}}, ".xml.bz2: the server answered 404"},
		"back tomorrow":           {[]fault{{Status: 429, RetryAfter: "86400"}}, "asks for a wait of 24h"},
	} {
		for _, size := range []int{testPiece / 2, 4*testPiece + 5} {
			t.Run(fmt.Sprint(name, " ", size), func(t *testing.T) {
				r, data := newRig(t), noise(1, size)
				r.Export("testwiki", day, data)
				for _, f := range c.faults {
					r.Misbehave(".bz2", f)
					if f.Stall {
						r.stall = 200 * time.Millisecond
					}
				}
				if c.want != "" {
					r.refuse(Query{}, c.want)
					if bad := r.glob("*.bz2"); len(bad) > 0 {
						t.Errorf("%v is under its final name", bad)
					}
					r.Behave()
				}
				r.want(Query{}, data)
			})
		}
	}
}

func TestRetryAfter(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.Export("testwiki", day, noise(1, 9))
	r.Misbehave("SUMS", fakewiki.Fault{Status: 429, RetryAfter: "1", Times: 1})
	r.want(Query{Date: day}, noise(1, 9))
	if reqs := r.Requests(); reqs[1].Time.Sub(reqs[0].Time) < time.Second {
		t.Errorf("asked again after %v", reqs[1].Time.Sub(reqs[0].Time))
	}
	if got := retryAfter(http.Header{"Retry-After": {"Sun, 01 Nov 2026 00:01:30 GMT"}, "Date": {"Sun, 01 Nov 2026 00:00:00 GMT"}}); got != 90*time.Second {
		t.Errorf("a date gives %v", got)
	}
}

func TestThreeConnections(t *testing.T) {
	for _, parts := range [][][]byte{{noise(1, 6*testPiece)}, {noise(1, 3*testPiece), noise(2, 3*testPiece), noise(3, 9), noise(4, 9)}} {
		r := newRig(t)
		r.Export("testwiki", day, parts...)
		r.Misbehave(".bz2", fakewiki.Fault{Slow: 25 * time.Millisecond})
		if r.want(Query{}, parts...); r.Peak() != 3 {
			t.Errorf("%d files took %d connections", len(parts), r.Peak())
		}
	}
}

// Nothing is saved on the way out, so a cancelled download leaves what a killed one would.
func TestResumeLosesNothing(t *testing.T) {
	r, data := newRig(t), noise(1, 20*testPiece)
	r.Export("testwiki", day, data)
	r.Misbehave(".bz2", fakewiki.Fault{CutAfter: 5000})
	var received atomic.Int64
	r.opts.Room = func(_ string, missing int64) error {
		if want := int64(len(data)) - received.Load(); missing != want {
			t.Errorf("asked for room for %d bytes, want %d", missing, want)
		}
		return nil
	}
	runs := 0
	for err := context.Canceled; err != nil; runs++ {
		ctx, cancel := context.WithCancel(t.Context())
		limit := received.Load() + 30_000
		r.opts.Progress = func(n int) {
			if received.Add(int64(n)) > limit {
				cancel()
			}
		}
		if _, err = r.fetch(ctx, Query{}); err != nil && !errors.Is(err, context.Canceled) || runs > 20 {
			t.Fatalf("run %d: %v", runs, err)
		}
		cancel()
	}
	if r.want(Query{}, data); received.Load() != int64(len(data)) || runs < 5 {
		t.Errorf("%d runs received %d bytes of %d", runs, received.Load(), len(data))
	}
}

func TestFileChanges(t *testing.T) {
	for _, name := range []string{"republished", "the mirror lagged"} {
		for _, size := range []int{9, 3 * testPiece, 5 * testPiece} {
			t.Run(fmt.Sprint(name, " ", size), func(t *testing.T) {
				r, data := newRig(t), noise(2, size)
				old := noise(1, 3*testPiece)
				if name == "republished" {
					r.Export("testwiki", day, old)
				} else { // a mirror has the new listing, but the old file
					r.Export("testwiki", day, data)
					r.Put(fakewiki.ExportFolder("testwiki", day)+"testwiki-"+day+"-p1p7.xml.bz2", old)
				}
				r.Misbehave(".bz2", fakewiki.Fault{CutAfter: 700, Times: 3})
				r.Misbehave(".bz2", fakewiki.Fault{Status: 500})
				r.refuse(Query{}, "gave up")
				r.Behave()
				r.Export("testwiki", day, data)
				r.want(Query{}, data)
			})
		}
	}
}

func TestVerifiedOnce(t *testing.T) {
	r, data := newRig(t), noise(1, 99)
	r.Legacy("testwiki", "20261101", "done", data)
	q := Query{Source: Legacy}
	path := r.want(q, data)[0].Path
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	rewrite := func(data []byte, modified time.Time) {
		if err := errors.Join(os.WriteFile(path, data, 0o666), os.Chtimes(path, modified, modified)); err != nil {
			t.Fatal(err)
		}
		r.Requests()
	}
	// Only a client that read the file could notice this.
	rewrite(noise(2, 99), info.ModTime())
	if files, err := r.fetch(t.Context(), q); err != nil || files[0].SHA256 != fmt.Sprintf("%x", sha256.Sum256(data)) || len(r.Requests()) != 2 {
		t.Errorf("a full cache gives %v, %v, or takes more than the index and the listing", files, err)
	}
	rewrite(data, info.ModTime().Add(time.Hour))
	if r.want(q, data); len(r.Requests()) != 2 {
		t.Error("a sound file was downloaded again")
	}
	rewrite(noise(2, 99), info.ModTime())
	r.want(q, data)
}

func TestOffline(t *testing.T) {
	r := newRig(t)
	r.Export("testwiki", day, noise(1, 9))
	r.want(Query{}, noise(1, 9))
	r.opts.Mirror = fakewiki.Offline(t)
	r.opts.Note = func(msg string) { t.Errorf("tried again: %s", msg) }
	if _, err := r.fetch(t.Context(), Query{}); !errors.Is(err, ErrUnreachable) || !strings.Contains(err.Error(), r.opts.Mirror) || !strings.Contains(err.Error(), day) {
		t.Errorf("error is %v", err)
	}
	r.want(Query{Date: day}, noise(1, 9))
}

func TestTwoAtOnce(t *testing.T) {
	r, data := newRig(t), noise(1, 6*testPiece)
	r.Export("testwiki", day, data)
	r.Misbehave(".bz2", fakewiki.Fault{Slow: 5 * time.Millisecond})
	var received atomic.Int64
	r.opts.Progress = func(n int) { received.Add(int64(n)) }
	var wg sync.WaitGroup
	for range 3 {
		wg.Go(func() {
			if _, err := r.fetch(t.Context(), Query{}); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if r.want(Query{}, data); received.Load() != int64(len(data)) {
		t.Errorf("received %d bytes of %d", received.Load(), len(data))
	}
}

func TestPruning(t *testing.T) {
	r := newRig(t)
	for month := byte(1); month <= 6; month++ {
		q := Query{}
		date := fmt.Sprintf("2026-%02d-01", month)
		r.Export("testwiki", date, noise(month, 9))
		switch month {
		case 2:
			q.Date = date
		case 5: // is never completed
			r.Misbehave(".bz2", fakewiki.Fault{Status: 404, Times: 1})
			r.refuse(q, "404")
			continue
		}
		r.want(q, noise(month, 9))
	}
	if got := fmt.Sprint(datesOn(filepath.Join(r.opts.Cache, "dumps", "testwiki", Export))); got != "[2026-06-01 2026-04-01 2026-02-01]" {
		t.Errorf("the cache has %s", got)
	}
}

func TestNoRoom(t *testing.T) {
	r := newRig(t)
	r.Export("testwiki", day, noise(1, 40), noise(2, 2))
	r.opts.Room = func(_ string, n int64) error { return fmt.Errorf("no room for %d", n) }
	if r.refuse(Query{}, "no room for 42"); len(r.glob("*")) > 0 {
		t.Errorf("wrote %v", r.glob("*"))
	}
}

func TestFiles(t *testing.T) {
	r := newRig(t)
	a := File{URL: gitHub + "/owner/a.txt", SHA256: strings.ToUpper(r.Put("/owner/a.txt", noise(1, 9)))}
	odd := File{URL: r.URL + "/..%5Cnul?x=1", SHA256: r.Put(`/..\nul`, noise(2, 9))}
	for _, requests := range []int{4, 0} {
		got, err := r.client().Files(t.Context(), []File{a, odd, a})
		if n := len(r.Requests()); err != nil || n != requests {
			t.Fatalf("%d requests, want %d: %v", n, requests, err)
		}
		want := File{a.URL, strings.ToLower(a.SHA256), filepath.Join(r.opts.Cache, "files", strings.ToLower(a.SHA256), "a.txt")}
		if got[0] != want || got[2] != want || got[1].Path != filepath.Join(r.opts.Cache, "files", odd.SHA256, "file") {
			t.Errorf("got %+v", got)
		}
	}
	if _, err := r.client().Files(t.Context(), []File{{URL: odd.URL, SHA256: a.SHA256}}); !errors.Is(err, errWrongFile) {
		t.Errorf("the wrong digest gives %v", err)
	}
}
