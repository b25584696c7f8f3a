package store_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/lexmill/lexmill/store"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, corpus string, words ...store.WordRecord) {
	t.Helper()
	w, err := store.Replace(path, corpus, 0)
	must(t, err)
	defer w.Close()
	l := w.NewLoader()
	for _, r := range words {
		must(t, l.AddWord(r))
	}
	must(t, l.Flush())
	must(t, w.Commit(t.Context(), store.Info{Name: corpus, Words: 1000, Lemmas: true}))
}

func open(t *testing.T, path, corpus string) *store.Corpus {
	t.Helper()
	s, err := store.Open(path)
	must(t, err)
	t.Cleanup(func() { s.Close() })
	c, err := s.Corpus(corpus)
	must(t, err)
	return c
}

// numbered returns n words, of which the ith is used i+1 times.
func numbered(n int) []store.WordRecord {
	words := make([]store.WordRecord, n)
	for i := range words {
		word := fmt.Sprintf("w%07d", 2*i)
		words[i] = store.WordRecord{Word: word, Lemma: word, TF: uint64(i + 1), DF: 1}
	}
	return words
}

func TestBytesOfABlock(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s.db")
	write(t, path, "c",
		store.WordRecord{Word: "cat", Lemma: "cat", TF: 1, DF: 1, AsLemmaTF: 3, AsLemmaDF: 2},
		store.WordRecord{Word: "cats", Lemma: "cat", TF: 2, DF: 1, Capitalised: 1})
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true})
	must(t, err)
	defer db.Close()
	block := []byte("\x00\x03cat\x01\x01\x00\x00\x03\x02" + "\x03\x05s cat\x02\x01\x01\x00\x00\x00")
	want := binary.LittleEndian.AppendUint32(block, crc32.Checksum(block, crc32.MakeTable(crc32.Castagnoli)))
	must(t, db.View(func(tx *bolt.Tx) error {
		words := tx.Bucket([]byte("corpora")).Bucket([]byte("c")).Bucket([]byte("words"))
		if got := words.Get([]byte("cats cat")); words.Stats().KeyN != 1 || !bytes.Equal(got, want) {
			t.Errorf("the block is %q, one of %d", got, words.Stats().KeyN)
		}
		return nil
	}))
}

func TestWord(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s.db")
	write(t, path, "c",
		store.WordRecord{Word: "café", Lemma: "café", TF: 1, DF: 1, AsLemmaTF: 1, AsLemmaDF: 1},
		store.WordRecord{Word: "cat", Lemma: "cat", AsLemmaTF: 10, AsLemmaDF: 4},
		store.WordRecord{Word: "cats", Lemma: "cat", TF: 10, DF: 4, Capitalised: 2, Initial: 3})
	c := open(t, path, "c")
	for query, want := range map[string]store.Word{
		"CATS":       {Word: "cats", TF: 10, DF: 4, Lemma: "cat", LemmaTF: 10, LemmaDF: 4, Zipf: 7, Capitalised: 2, Initial: 3},
		"cat":        {Word: "cat", Lemma: "cat", LemmaTF: 10, LemmaDF: 4},
		"Cafe\u0301": {Word: "café", TF: 1, DF: 1, Lemma: "café", LemmaTF: 1, LemmaDF: 1, Zipf: 6},
		"dogs":       {Word: "dogs", Lemma: "dog"},
		"caf":        {Word: "caf", Lemma: "caf"},
	} {
		if got, err := c.Word(query); got != want || err != nil {
			t.Errorf("Word(%q) = %+v, %v; want %+v", query, got, err, want)
		}
	}
	var listed []string
	for w, err := range c.Words() {
		must(t, err)
		listed = append(listed, w.Word)
	}
	if want := []string{"café", "cats"}; !slices.Equal(listed, want) {
		t.Errorf("words are %q, want %q", listed, want)
	}
}

func TestOtherCorporaAreCarriedOver(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s.db")
	words := numbered(200_000) // several batches
	write(t, path, "big", words...)
	write(t, path, "small", numbered(3)...)
	reader := open(t, path, "small")
	write(t, path, "small", numbered(1)...)

	if w, _ := reader.Word("w0000004"); w.TF != 3 {
		t.Errorf("an open reader now sees %+v", w)
	}
	if w, _ := open(t, path, "small").Word("w0000004"); w.TF != 0 {
		t.Errorf("the replaced corpus still has %+v", w)
	}
	big, i := open(t, path, "big"), 0
	for w, err := range big.Words() {
		if err != nil || w.Word != words[i].Word || w.TF != words[i].TF {
			t.Fatalf("word %d is %+v, %v", i, w, err)
		}
		i++
	}
	if i != len(words) {
		t.Errorf("%d words of %d are left", i, len(words))
	}
	for n := range 1000 { // across the ends of blocks; the odd ones are absent
		if w, err := big.Word(fmt.Sprintf("w%07d", n)); err != nil || w.TF != uint64((n/2+1)*(1-n%2)) {
			t.Fatalf("looked up %+v, %v", w, err)
		}
	}
}

func TestKeysMustRise(t *testing.T) {
	w, err := store.Replace(filepath.Join(t.TempDir(), "s.db"), "c", 0)
	must(t, err)
	defer w.Close()
	l := w.NewLoader()
	must(t, l.AddWord(store.WordRecord{Word: "b", Lemma: "b"}))
	if l.AddWord(store.WordRecord{Word: "a", Lemma: "a"}) == nil {
		t.Error("a came after b")
	}
}

func TestAdditionsByLaterReleases(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s.db")
	write(t, path, "c", numbered(50)...)
	faults := func() []string {
		s, err := store.Open(path)
		must(t, err)
		defer s.Close()
		faults, err := s.Check(t.Context())
		must(t, err)
		return faults
	}
	before := faults()
	db, err := bolt.Open(path, 0, nil)
	must(t, err)
	must(t, db.Update(func(tx *bolt.Tx) error {
		corpus := tx.Bucket([]byte("corpora")).Bucket([]byte("c"))
		info := append([]byte(`{"later":[1],`), corpus.Get([]byte("info"))[1:]...)
		_, err1 := tx.CreateBucket([]byte("later"))
		_, err2 := corpus.CreateBucket([]byte("later"))
		return errors.Join(err1, err2, corpus.Put([]byte("info"), info),
			tx.Bucket([]byte("lexmill")).Put([]byte("later"), []byte("1")))
	}))
	must(t, db.Close())
	if after := faults(); !slices.Equal(after, before) {
		t.Errorf("faults were %q, and are %q", before, after)
	}
}

func TestOpenWhileReplaced(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows does not let an open store be replaced")
	}
	t.Chdir(t.TempDir())
	write(t, "0.db", "c", numbered(1)...)
	write(t, "1.db", "c", numbered(20000)...)
	must(t, os.Link("1.db", "s.db"))
	done := make(chan error, 1)
	go func() {
		var err error
		for i := 0; i < 10000 && err == nil; i++ {
			err = errors.Join(os.Link(fmt.Sprint(i%2, ".db"), "next"), os.Rename("next", "s.db"))
		}
		done <- err
	}()
	for len(done) == 0 {
		s, err := store.Open("s.db")
		if err != nil {
			t.Error(err)
			break
		}
		s.Close()
	}
	must(t, <-done)
}

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(t *testing.T, path string)
		want  error
	}{
		"text": {func(t *testing.T, path string) { must(t, os.WriteFile(path, []byte("notes\n"), 0o666)) }, store.ErrDamaged},
		"cut":  {func(t *testing.T, path string) { must(t, os.Truncate(path, 5*4096)) }, store.ErrDamaged},
		"newer": {func(t *testing.T, path string) {
			db, err := bolt.Open(path, 0, nil)
			must(t, err)
			defer db.Close()
			must(t, db.Update(func(tx *bolt.Tx) error {
				return tx.Bucket([]byte("lexmill")).Put([]byte("format"), []byte("99"))
			}))
		}, store.ErrNewer},
		"held by bbolt": {func(t *testing.T, path string) {
			db, err := bolt.Open(path, 0, nil)
			must(t, err)
			t.Cleanup(func() { db.Close() })
		}, store.ErrLocked},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "s.db")
			write(t, path, "c", numbered(5000)...)
			c.spoil(t, path)
			if _, err := store.Open(path); !errors.Is(err, c.want) {
				t.Errorf("Open: %v", err)
			}
			if _, err := store.Replace(path, "d", 0); !errors.Is(err, c.want) {
				t.Errorf("Replace: %v", err)
			}
			if entries, _ := os.ReadDir(filepath.Dir(path)); len(entries) != 1 {
				t.Errorf("left %v", entries)
			}
		})
	}
}

// A damaged block must give an error, never a panic or a wrong count.
func TestLostBlockIsNoticed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s.db")
	w, err := store.Replace(path, "c", 0)
	must(t, err)
	defer w.Close()
	l := w.NewLoader()
	must(t, errors.Join(l.AddWord(numbered(1)[0]), l.Flush(), w.Commit(t.Context(), store.Info{Name: "c", Types: 2})))
	var last error
	for _, err := range open(t, path, "c").Words() {
		last = err
	}
	if !errors.Is(last, store.ErrDamaged) {
		t.Errorf("one word of two ends in %v", last)
	}
}

func TestDamageIsNoticed(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s.db")
	words := numbered(5000)
	write(t, path, "c", words...)
	whole, err := os.ReadFile(path)
	must(t, err)
	random, noticed := rand.New(rand.NewPCG(1, 2)), 0
	for range 200 {
		damaged := bytes.Clone(whole)
		damaged[random.IntN(len(damaged))] ^= 1 << random.IntN(8)
		must(t, os.WriteFile(path, damaged, 0o666))
		s, err := store.Open(path)
		if err != nil {
			continue
		}
		for _, c := range s.Corpora() {
			for w, err := range c.Words() {
				if errors.Is(err, store.ErrDamaged) {
					noticed++
				} else if err != nil || w.Word != words[w.TF-1].Word {
					t.Fatalf("read %+v, %v", w, err)
				}
			}
		}
		must(t, s.Close())
	}
	if noticed < 50 {
		t.Errorf("only %d of the faults were noticed", noticed)
	}
}
