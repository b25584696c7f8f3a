package lexmill_test

import (
	"errors"
	"path/filepath"
	"testing"

	"github.com/lexmill/lexmill"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

func TestLookupFollowsTheRulesOfItsStore(t *testing.T) {
	for version, want := range map[int][3]string{
		1:                {"ﬁrst", "", "doesn ´ t"},
		tokenize.Version: {"first", "very", "does n't"},
	} {
		path := filepath.Join(t.TempDir(), "s.db")
		w, err := store.Replace(path, "c", 0)
		check(t, err)
		check(t, errors.Join(w.Commit(t.Context(), store.Info{Name: "c", Tokeniser: version}), w.Close()))
		b, err := lexmill.OpenStore(path)
		check(t, err)
		lookUp := func(query string) lexmill.Counts {
			c, err := b.Lookup("", query)
			check(t, err)
			return c
		}
		if got := [3]string{lookUp("ﬁrst").Text, lookUp("_very_").CountedAs, lookUp("doesn´t").CountedAs}; got != want {
			t.Errorf("version %d: got %q, want %q", version, got, want)
		}
		b.Close()
	}
}
