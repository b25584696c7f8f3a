package store_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

// A fixture is all that is loaded for the one sentence "cats nap".
type fixture struct {
	info  store.Info
	words []store.WordRecord
	grams []gram
}

type gram struct {
	key               string
	tf, continuations uint64
}

func newFixture() fixture {
	return fixture{
		store.Info{
			Name: "c", Tokeniser: tokenize.Version, Pages: 2, Skipped: map[string]uint64{"redirect": 1}, Documents: 1,
			Sentences: 1, Tokens: 2, Words: 2, Types: 2, Orders: []store.Order{{Distinct: 4, Kept: 4}, {Distinct: 3, Kept: 3}},
		},
		[]store.WordRecord{
			{Word: "cat", Lemma: "cat", AsLemmaTF: 1, AsLemmaDF: 1},
			{Word: "cats", Lemma: "cat", TF: 1, DF: 1, Initial: 1},
			{Word: "nap", Lemma: "nap", TF: 1, DF: 1, AsLemmaTF: 1, AsLemmaDF: 1},
		},
		[]gram{{"</s>", 1, 1}, {"<s>", 1, 0}, {"cats", 1, 1}, {"nap", 1, 1}, {"</s> nap", 1, 0}, {"cats <s>", 1, 0}, {"nap cats", 1, 0}},
	}
}

func (f fixture) write(t *testing.T, path string) {
	t.Helper()
	w, err := store.Replace(path, "c", 2)
	must(t, err)
	defer w.Close()
	l := w.NewLoader()
	for _, r := range f.words {
		must(t, l.AddWord(r))
	}
	for _, g := range f.grams {
		must(t, l.AddNGram(strings.Count(g.key, " ")+1, []byte(g.key), g.tf, g.continuations))
	}
	must(t, errors.Join(l.Flush(), w.Commit(t.Context(), f.info)))
}

// faultsOf returns what Open or Check finds, a line each.
func faultsOf(t *testing.T, path string) string {
	t.Helper()
	s, err := store.Open(path)
	if err != nil {
		return err.Error()
	}
	defer s.Close()
	faults, err := s.Check(t.Context())
	must(t, err)
	return strings.Join(faults, "\n")
}

func TestCheckCounts(t *testing.T) {
	for want, spoil := range map[string]func(*fixture){
		"":                                   func(*fixture) {},
		"pages come to 2, not 3":             func(f *fixture) { f.info.Pages++ },
		"tokens come to 2, not 3":            func(f *fixture) { f.info.Tokens++ },
		"words come to 2, not 1":             func(f *fixture) { f.info.Words-- },
		"types come to 2, not 3":             func(f *fixture) { f.info.Types++ },
		`"cats" has a TF of 1 and a DF of 2`: func(f *fixture) { f.words[1].DF, f.info.Documents = 2, 2 },
		"DF of 1, in 0 documents":            func(f *fixture) { f.info.Documents = 0 },
		`lemma "cat" has a TF of 1 and a DF`: func(f *fixture) { f.words[0].AsLemmaDF = 0 },
		"more capitalised":                   func(f *fixture) { f.words[1].Capitalised = 1 },
		"not the sum of its forms":           func(f *fixture) { f.words[1].Lemma = "nap" },
		"1: its counts do not add up":        func(f *fixture) { f.info.Sentences++ },
		"2: its counts do not add up":        func(f *fixture) { f.grams[6].key = "nip cats" },
		"2: the n-grams come to 2, not 3":    func(f *fixture) { f.grams = f.grams[:6] },
		"continuations come to 2, not 3":     func(f *fixture) { f.grams[0].continuations = 0 },
		"follows more tokens":                func(f *fixture) { f.grams[0].continuations = 2 },
		"count of 1, does not belong":        func(f *fixture) { f.info.MinCount = 2 },
	} {
		f, path := newFixture(), filepath.Join(t.TempDir(), "s.db")
		spoil(&f)
		f.write(t, path)
		if got := faultsOf(t, path); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("faults are %q, want %q", got, want)
		}
	}
}

// deepStore returns the bytes of a sound store whose word table has three levels
// of pages, and the number of that table's root.
func deepStore(t *testing.T, path string) (file []byte, root uint64) {
	t.Helper()
	w, err := store.Replace(path, "c", 0)
	must(t, err)
	defer w.Close()
	l, info := w.NewLoader(), store.Info{Name: "c", Pages: 1, Documents: 1}
	for _, r := range numbered(1500) {
		r.Word += strings.Repeat("x", 200)
		r.Lemma, r.AsLemmaTF, r.AsLemmaDF = r.Word, r.TF, r.DF
		info.Tokens, info.Types = info.Tokens+r.TF, info.Types+1
		must(t, l.AddWord(r))
	}
	must(t, errors.Join(l.Flush(), w.Commit(t.Context(), info)))
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true})
	must(t, err)
	defer db.Close()
	must(t, db.View(func(tx *bolt.Tx) error {
		root = uint64(tx.Bucket([]byte("corpora")).Bucket([]byte("c")).Bucket([]byte("words")).Root())
		return nil
	}))
	if faults := faultsOf(t, path); faults != "" {
		t.Fatal(faults)
	}
	file, err = os.ReadFile(path)
	must(t, err)
	return file, root
}

// A page is one of bbolt's, as far as it takes to spoil it.
type page []byte

const branchPage, leafPage = 1, 2

func (p page) u32(at int) uint32  { return binary.NativeEndian.Uint32(p[at:]) }
func (p page) u64(at int) uint64  { return binary.NativeEndian.Uint64(p[at:]) }
func (p page) kind() uint16       { return binary.NativeEndian.Uint16(p[8:]) }
func (p page) element(i int) page { return p[16*(i+1):] }
func (p page) child(i int) uint64 { return p.element(i).u64(8) }
func (p page) key(i int) []byte   { return p.element(i)[p.element(i).u32(4):] }
func (p page) value(i int) []byte { return p.key(i)[p.element(i).u32(8):] }

func TestCheckPages(t *testing.T) {
	whole, root := deepStore(t, filepath.Join(t.TempDir(), "s.db"))
	at := func(file []byte, id uint64) page { return file[id*4096:][:4096] }
	point := func(p page, i int, child uint64) { binary.NativeEndian.PutUint64(p.element(i)[8:], child) }
	branch := at(whole, root).child(0)
	leaf := at(whole, branch).child(1)
	if at(whole, branch).kind() != branchPage || at(whole, leaf).kind() != leafPage {
		t.Fatal("the tree has not three levels")
	}
	for name, c := range map[string]struct {
		spoil func(file []byte)
		want  string
	}{
		"own child":      {func(f []byte) { point(at(f, root), 0, root) }, "leads back to itself"},
		"own grandchild": {func(f []byte) { point(at(f, branch), 0, root) }, "leads back to itself"},
		"later cycle":    {func(f []byte) { point(at(f, branch), 1, root) }, "not the one that its parent describes"},
		"past the end":   {func(f []byte) { point(at(f, branch), 1, 1<<40) }, "past the end"},
		"zeroed":         {func(f []byte) { clear(at(f, leaf)) }, "wrong header"},
		"keys":           {func(f []byte) { at(f, leaf).key(1)[0] = 'a' }, "out of order"},
		"block":          {func(f []byte) { at(f, leaf).value(1)[9]++ }, "checksum"},
		"lost block":     {func(f []byte) { at(f, leaf)[10]-- }, "the types come to"},
		"catalogue": {func(f []byte) {
			// The top bucket becomes a branch whose only child is itself.
			top := at(f, 0).u64(32)
			if at(f, 1).u64(64) > at(f, 0).u64(64) {
				top = at(f, 1).u64(32)
			}
			copy(at(f, top)[8:], at(f, root)[8:])
			point(at(f, top), 0, top)
		}, "leads back to itself"},
	} {
		t.Run(name, func(t *testing.T) {
			file, path := bytes.Clone(whole), filepath.Join(t.TempDir(), "s.db")
			c.spoil(file)
			must(t, os.WriteFile(path, file, 0o666))
			if got := faultsOf(t, path); !strings.Contains(got, c.want) {
				t.Errorf("faults are %q, want %q", got, c.want)
			}
			if err := readAll(path); !errors.Is(err, store.ErrDamaged) {
				t.Errorf("a reader gets %v", err)
			}
		})
	}
}

// bbolt falls back on the other meta page without a word.
func TestCheckMetaPages(t *testing.T) {
	for id := range 2 {
		path := filepath.Join(t.TempDir(), "s.db")
		newFixture().write(t, path)
		file, err := os.ReadFile(path)
		must(t, err)
		file[id*4096+40]++
		must(t, os.WriteFile(path, file, 0o666))
		if faultsOf(t, path) == "" {
			t.Errorf("damage to meta page %d went unnoticed", id)
		}
	}
}

func readAll(path string) error {
	s, err := store.Open(path)
	if err != nil {
		return err
	}
	defer s.Close()
	for _, c := range s.Corpora() {
		for _, err := range c.Words() {
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// FuzzCheck overwrites part of a store. Whatever Check passes must be readable.
func FuzzCheck(f *testing.F) {
	f.Add(uint16(0), []byte{})
	f.Add(uint16(4096+32), []byte{1})
	f.Add(uint16(4*4096+8), []byte{branchPage})
	path := filepath.Join(f.TempDir(), "s.db")
	var whole []byte
	f.Fuzz(func(t *testing.T, offset uint16, patch []byte) {
		if whole == nil {
			newFixture().write(t, path)
			var err error
			whole, err = os.ReadFile(path)
			must(t, err)
		}
		file, path := bytes.Clone(whole), filepath.Join(t.TempDir(), "s.db")
		copy(file[int(offset)%len(file):], patch)
		must(t, os.WriteFile(path, file, 0o666))
		if err := readAll(path); faultsOf(t, path) == "" && err != nil {
			t.Errorf("Check passes what gives %v", err)
		}
	})
}
