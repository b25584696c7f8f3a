package ingest

import (
	"archive/zip"
	"bytes"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// zipped packs names and contents, given in turn.
func zipped(t *testing.T, members ...string) string {
	var buf bytes.Buffer
	z := zip.NewWriter(&buf)
	for m := range slices.Chunk(members, 2) {
		w, err := z.Create(m[0])
		must(t, err)
		_, err = io.WriteString(w, m[1])
		must(t, err)
	}
	must(t, z.Close())
	return buf.String()
}

func TestZipIsReadAsAFolder(t *testing.T) {
	path := writeFile(t, t.TempDir(), "texts.zip", zipped(t,
		"texts/", "", `texts\c.txt`, "Third.", "texts/b/wiki.xml.bz2", bzip(t, dump(article("B", "Second."))), "texts/a.txt", "\uFEFFFirst.\r\n",
		"texts/empty.txt", "", "texts/.DS_Store", "\x00", "texts/Thumbs.db", "\x00", "__MACOSX/texts/a.txt", "\x00"))
	got := extract(t, Options{}, path)
	want := []document{{path + "/texts/a.txt", "a.txt", "First."}, {"7", "B", "Second."}, {path + "/texts/c.txt", "c.txt", "Third."}}
	if got.err != nil || !slices.Equal(got.docs, want) {
		t.Errorf("got %+v", got)
	}
}

func TestZipFaults(t *testing.T) {
	sound := zipped(t, "a.txt", strings.Repeat("Some words.\n", 99))
	for want, content := range map[string]string{
		"f.zip/b.jsonl:2: ":        zipped(t, "a.txt", "Fine.", "b.jsonl", "{\"text\":\"a\"}\nnot JSON\n"),
		"f.zip/inner.zip: this is": zipped(t, "inner.zip", sound),
		"cut short":                sound[:len(sound)-30],
		"holds no files":           zipped(t),
		"a Word document":          zipped(t, "[Content_Types].xml", "<Types/>", "word/document.xml", "<w/>"),
		"f.zip/a.txt":              sound[:40] + "\xFF" + sound[41:],
	} {
		extract(t, Options{}, writeFile(t, t.TempDir(), "f.zip", content)).wantError(t, want)
	}
}

func TestZipAmongShardsAndBookmarks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	text := records(random, "jsonl", 40)
	dir := t.TempDir()
	writeFile(t, dir, "a.zip", zipped(t, "1.jsonl.bz2", bzip(t, shred(random, text, 5)...), "2.jsonl", records(random, "jsonl", 40)))
	writeFile(t, dir, "b.zip", zipped(t, "only.jsonl.bz2", bzip(t, shred(random, records(random, "jsonl", 40), 5)...)))
	checkShards(t, 5, Options{}, dir)

	marks, want, _, _ := bookmarks(t, Options{Workers: 1}, dir)
	if len(marks) < 6 || len(want) != 120 {
		t.Fatalf("%d bookmarks among %d documents", len(marks), len(want))
	}
	for _, mark := range marks {
		got, summary, err := visitWith(t, Hooks{Resume: &mark}, 900, Options{Workers: 1}, dir)
		if err != nil || summary.Documents != 120 || len(got) >= len(want) || !slices.Equal(got, want[len(want)-len(got):]) {
			t.Errorf("from %s: %d documents, and %d in all: %v", mark.Where, len(got), summary.Documents, err)
		}
	}
}
