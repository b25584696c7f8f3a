package bundle_test

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

func TestLookUpFollowsTheRulesOfItsStore(t *testing.T) {
	for version, want := range map[int][3]string{
		1:                {"ﬁrst", "", "doesn ´ t"},
		tokenize.Version: {"first", "very", "does n't"},
	} {
		path := filepath.Join(t.TempDir(), "s.db")
		w, err := store.Replace(path, "c", 0)
		if err != nil {
			t.Fatal(err)
		}
		if err := errors.Join(w.Commit(t.Context(), store.Info{Name: "c", Tokeniser: version}), w.Close()); err != nil {
			t.Fatal(err)
		}
		s, err := store.Open(path)
		if err != nil {
			t.Fatal(err)
		}
		lookUp := func(query string) bundle.Entry {
			e, err := bundle.LookUp(s.Corpora()[0], query)
			if err != nil {
				t.Fatal(err)
			}
			return e
		}
		if got := [3]string{lookUp("ﬁrst").Word.Word, lookUp("_very_").CountedAs, lookUp("doesn´t").CountedAs}; got != want {
			t.Errorf("version %d: got %q, want %q", version, got, want)
		}
		s.Close()
	}
}
