package tokenize

import (
	"slices"
	"strings"
	"testing"
)

// A udSentence is a sentence of a Universal Dependencies treebank.
type udSentence struct {
	text      string
	paragraph bool       // it starts one
	words     [][]string // the CoNLL-U columns of each
}

// eachEWT runs test on the part of UD English EWT that guided the rules, and
// on the part that is only scored.
func eachEWT(t *testing.T, test func(*testing.T, []udSentence)) {
	for _, part := range []string{"dev", "test"} {
		t.Run(part, func(t *testing.T) {
			var all []udSentence
			for block := range strings.SplitSeq(readGzip(t, "reference/en_ewt-ud-"+part+".conllu.gz"), "\n\n") {
				var s udSentence
				for line := range strings.SplitSeq(block, "\n") {
					if text, ok := strings.CutPrefix(line, "# text = "); ok {
						s.text = text
					} else if strings.HasPrefix(line, "# newpar") {
						s.paragraph = true
					} else if columns := strings.Split(line, "\t"); len(columns) == 10 {
						s.words = append(s.words, columns)
					}
				}
				if s.text != "" {
					all = append(all, s)
				}
			}
			test(t, all)
		})
	}
}

func TestLemmasOfEWT(t *testing.T) {
	eachEWT(t, func(t *testing.T, gold []udSentence) {
		right, all := 0, 0
		for _, s := range gold {
			for _, word := range s.words {
				form, lemma, tag := word[1], word[2], word[3]
				if !slices.Contains([]string{"NOUN", "VERB", "ADJ", "ADV"}, tag) {
					continue
				}
				all++
				if Lemma(Key(form)) == Key(lemma) {
					right++
				}
			}
		}
		t.Logf("%.2f%% of %d lemmas", percent(right, all), all)
		if !(percent(right, all) >= 95) {
			t.Error("want at least 95%")
		}
	})
}

// Only boundaries inside a paragraph are scored, since line breaks give the
// others away. Web text often has no mark at all there, which limits recall.
func TestSentencesOfEWT(t *testing.T) {
	eachEWT(t, func(t *testing.T, gold []udSentence) {
		var text []byte
		starts := map[int]bool{}
		for _, s := range gold {
			if s.paragraph {
				text = append(text, '\n')
			} else {
				text = append(text, ' ')
				starts[len(text)] = true
			}
			text = append(text, s.text...)
		}
		right, found := 0, 0
		var s Scanner
		for s.Reset(text); s.Scan(); {
			if start := s.Sentence()[0].Start; text[start-1] != '\n' {
				found++
				if starts[start] {
					right++
				}
			}
		}
		precision, recall := percent(right, found), percent(right, len(starts))
		t.Logf("precision %.1f%%, recall %.1f%% of %d boundaries", precision, recall, len(starts))
		if !(precision >= 96 && recall >= 75) {
			t.Error("want a precision of at least 96% and a recall of at least 75%")
		}
	})
}
