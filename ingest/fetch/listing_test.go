package fetch

import (
	"encoding/binary"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lexmill/lexmill/internal/fakewiki"
)

func TestRealStatusFile(t *testing.T) {
	r := newRig(t)
	r.RealStatus(t)
	r.Misbehave(".bz2", fakewiki.Fault{Method: "HEAD", Status: 200})
	d, err := r.client().Find(t.Context(), Query{Wiki: "enwiki", Source: Legacy})
	if err != nil {
		t.Fatal(err)
	}
	if d.Date != "2024-08-01" || len(d.entries) != 67 || d.entries[0].Size != 282798280 {
		t.Fatalf("%s has %d files, from %+v", d.Date, len(d.entries), d.entries[0])
	}
	next := 1
	for _, e := range d.entries {
		var part, first, last int
		if _, err := fmt.Sscanf(e.Name, "enwiki-20240801-pages-articles-multistream%d.xml-p%dp%d.bz2", &part, &first, &last); err != nil || first != next {
			t.Fatalf("%s does not begin at page %d: %v", e.Name, next, err)
		}
		next = last + 1
	}
}

func sums(names ...string) (text []byte) {
	for _, name := range names {
		text = fmt.Appendf(text, "%064d  %s\n", 0, name)
	}
	return text
}

func status(job, state, name string, size int64) []byte {
	return fmt.Appendf(nil, `{"jobs":{%q:{"status":%q,"files":{%q:{"size":%d,"sha1":"%040d"}}}}}`, job, state, name, size, 0)
}

func TestUnsafeNames(t *testing.T) {
	for _, name := range []string{
		"../a.xml", "/a.xml", "a/../../b.xml", `..\a.xml`, `C:a.xml`, `\\host\a.xml`, "a.xml:stream", "NUL.xml", "com1.xml.bz2",
		"a.xml.", "..", ".listing", "a%2Fb.xml", "A~1.xml", "é.xml", strings.Repeat("a", 300) + ".xml",
	} {
		_, err1 := parseSums(sums(name))
		_, err2 := parseStatus(status("articlesdump", "done", name, 1))
		for _, err := range []error{err1, err2} {
			if err == nil || !strings.Contains(err.Error(), "not safe") {
				t.Errorf("%s gives %v", name, err)
			}
		}
	}
}

func TestSumsAsSaved(t *testing.T) {
	clean := sums("w-p2p9.xml.bz2", "w-p10p11.xml.bz2")
	want, _ := parseSums(clean)
	got, err := parseSums([]byte("\uFEFF\r\n" + strings.ReplaceAll(string(sums("*w-p10p11.xml.bz2", "_SUCCESS", "./w-p2p9.xml.bz2")), "\n", "\r\n")))
	if err != nil || !slices.Equal(got, want) || len(got) != 2 || got[0].Name != "w-p2p9.xml.bz2" {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestBadListings(t *testing.T) {
	r := newRig(t)
	for want, text := range map[string][]byte{
		"SHA256SUMS: line 1 is not a SHA-256": []byte("<html>Sign in</html>"),
		"listed twice":                        sums("a.xml", "A.xml"),
		"not safe":                            sums("a.xml", "../../b.xml"),
		"limit of 16 MiB":                     make([]byte, maxListing+1),
	} {
		r.Put(fakewiki.ExportFolder("testwiki", day)+"SHA256SUMS", text)
		r.refuse(Query{}, want)
	}
	for want, text := range map[string][]byte{
		"not a status file":           []byte(`{"jobs":`),
		"outside the limit":           status("articlesdump", "done", "a.xml", 1<<60),
		"no complete dump":            status("articlesmultistreamdump", "failed", "a.xml", 1),
		"3 bytes, and should have 12": status("articlesdump", "done", "a.xml", 12),
	} {
		r.Put("/testwiki/20261101/dumpstatus.json", text)
		r.Put("/testwiki/20261101/a.xml", []byte("abc"))
		r.refuse(Query{Source: Legacy}, want)
	}
}

func fuzzListing(f *testing.F, parse func([]byte) ([]entry, error)) {
	f.Fuzz(func(t *testing.T, text []byte) {
		entries, _ := parse(text)
		for _, e := range entries {
			if !filepath.IsLocal(e.Name) || strings.ContainsAny(e.Name, "/\\:\x00 ") || e.Name[0] == '.' || e.Size < 0 || len(e.Digest) < 40 {
				t.Errorf("admitted %+v", e)
			}
		}
	})
}

func FuzzSums(f *testing.F) {
	f.Add(sums("w-p1p9.xml.bz2", "./w-p10p11.xml.bz2"))
	fuzzListing(f, parseSums)
}

func FuzzStatus(f *testing.F) {
	f.Add(status("articlesdump", "done", "w.xml-p1p9.bz2", 5))
	fuzzListing(f, parseStatus)
}

func FuzzIndex(f *testing.F) {
	f.Add([]byte(`<a href="2026-01-01/">x</a> <A HREF='/w/2026-02-01/'> <a href="2026-01-01"> <a href="latest/">`))
	f.Fuzz(func(t *testing.T, page []byte) {
		dates := parseIndex(page, time.DateOnly)
		for i, d := range dates {
			if i > 0 && !d.Before(dates[i-1]) || !strings.Contains(string(page), d.Format(time.DateOnly)) {
				t.Errorf("got %v", dates)
			}
		}
	})
}

func FuzzJournal(f *testing.F) {
	seed, _ := binary.Append([]byte("d"), binary.LittleEndian, []int64{10, 4, 4, 1, 2})
	f.Add(seed, uint16(10))
	f.Fuzz(func(t *testing.T, text []byte, length uint16) {
		if j := parseJournal(text, "d", int64(length), 10); j.received() < 0 || j.received() > 10 {
			t.Errorf("admitted %+v for 10 bytes on disk", j)
		}
	})
}
