package store_test

import (
	"fmt"

	"github.com/lexmill/lexmill/store"
)

func Example() {
	s, err := store.Open("../testdata/format1/bundle/stats.db")
	if err != nil {
		fmt.Println(err)
		return
	}
	defer s.Close()

	corpus, err := s.Corpus("simple")
	if err != nil {
		fmt.Println(err)
		return
	}
	w, err := corpus.Word("Rivers")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("%s: %d uses in %d documents; %s: %d uses\n", w.Word, w.TF, w.DF, w.Lemma, w.LemmaTF)
	// Output: rivers: 6 uses in 3 documents; river: 11 uses
}
