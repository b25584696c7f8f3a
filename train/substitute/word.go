package substitute

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/inflect"
	"github.com/lexmill/lexmill/train/internal/compute"
	"github.com/lexmill/lexmill/train/lm"
)

// A word is what is known of a word or phrase, wherever it stands. A phrase has
// the counts and ratings of its rarest token.
type word struct {
	key           string
	tokens        []string
	rarest        string
	takesAn       bool
	counts        []store.Word // by corpus, until it is measured
	attested      bool
	zipf          float64            // over all corpora
	proper        float64            // the share of uses with a capital, inside a sentence
	ids           [][]lm.ID          // by language model
	common        [maxSpaces]float64 // its cosine with each space's common direction
	before, after direction          // its habits
	at            directions
	values        []float32 // of the generator's ofWord
}

func (g *Generator) word(key string) (*word, error) {
	if w, ok := g.words.Get(key); ok {
		return w, nil
	}
	key = strings.Clone(key) // not to keep the sentence alive
	w := &word{key: key, tokens: []string{key}, takesAn: inflect.Article(key) == "an"}
	var err error
	if !isPlain(key) {
		if tokens := tokenize.Words(key); len(tokens) > 0 {
			w.tokens = tokens
		}
	}
	if len(w.tokens) == 1 {
		err = g.lookUp(w, w.tokens[0])
	} else {
		err = g.compose(w)
	}
	if err != nil {
		return nil, err
	}
	for _, m := range g.models {
		ids := make([]lm.ID, len(w.tokens))
		for i, token := range w.tokens {
			ids[i] = m.item.ID(token)
		}
		w.ids = append(w.ids, ids)
	}
	for i, s := range g.spaces {
		w.common[i] = w.at[i].cosine(s.common)
	}
	if g.probes != nil {
		w.before, w.after = g.probes.habits(w.tokens)
	}
	w.attested = slices.ContainsFunc(w.counts, func(c store.Word) bool { return c.TF > 0 }) || len(g.corpora) == 0
	w.values = measure(g.ofWord, w)
	w.counts = nil
	g.words.Add(key, w)
	return w, nil
}

func isPlain(key string) bool {
	return !strings.ContainsFunc(key, func(r rune) bool { return r < 'a' || r > 'z' })
}

func (g *Generator) lookUp(w *word, token string) error {
	var uses, words, capitalised, inside float64
	for _, c := range g.corpora {
		counts, err := c.item.Word(token)
		if err != nil {
			return fmt.Errorf("corpus %s: %w", c.name, err)
		}
		w.counts = append(w.counts, counts)
		uses, words = uses+float64(counts.TF), words+float64(c.item.Info().Words)
		capitalised, inside = capitalised+float64(counts.Capitalised), inside+float64(counts.TF-counts.Initial)
	}
	w.rarest, w.zipf, w.proper = token, zipf(uses, words), capitalised/(inside+1)
	for i, s := range g.spaces {
		w.at[i] = s.at(token)
	}
	return nil
}

func (g *Generator) compose(w *word) error {
	var sums [maxSpaces]blend
	for i, token := range w.tokens {
		part := new(word)
		if err := g.lookUp(part, token); err != nil {
			return err
		}
		if i == 0 || part.zipf < w.zipf {
			w.rarest, w.counts, w.zipf, w.proper = token, part.counts, part.zipf, part.proper
		}
		for s, space := range g.spaces {
			sums[s].add(space.weighed(token))
		}
	}
	for s := range g.spaces {
		w.at[s] = sums[s].direction()
	}
	return nil
}

func zipf(uses, words float64) float64 { return math.Log10((uses + 0.5) / (words + 1) * 1e9) }

func logCount(n uint64) float64 { return math.Log1p(float64(n)) }

func (g *Generator) wordFeatures() []feature[*word] {
	all := []feature[*word]{
		{"spelling.length", func(w *word) float64 { return float64(utf8.RuneCountInString(w.key)) }},
		{"spelling.words", func(w *word) float64 { return math.Log(float64(len(w.tokens))) }},
		{"spelling.capitals", func(w *word) float64 { return w.proper }},
	}
	add := func(name string, value func(*word) float64) { all = append(all, feature[*word]{name, value}) }
	add("frequency.over_5", func(w *word) float64 { return max(0, w.zipf-5) })
	add("frequency.under_4", func(w *word) float64 { return min(0, w.zipf-4) })
	for i, s := range g.spaces {
		add("cosine."+s.name+".common", func(w *word) float64 { return w.common[i] })
	}
	for i, c := range g.corpora {
		name := "frequency." + c.name
		add(name+".tf", func(w *word) float64 { return logCount(w.counts[i].TF) })
		add(name+".df", func(w *word) float64 { return logCount(w.counts[i].DF) })
		add(name+".lemma_df", func(w *word) float64 { return logCount(w.counts[i].LemmaDF) })
		add(name+".dispersion", func(w *word) float64 { return logCount(w.counts[i].DF) - logCount(w.counts[i].TF) })
	}
	for _, f := range byName(g.res.Frequencies) {
		name := "list." + f.name
		add(name+".tf", func(w *word) float64 { return logCount(f.item.Word(w.rarest).TF) })
		if f.item.HasDF() {
			add(name+".df", func(w *word) float64 { return logCount(f.item.Word(w.rarest).DF) })
		}
	}
	for _, l := range byName(g.res.Lexicons) {
		name := "lexicon." + l.name
		add(name+".listed", func(w *word) float64 {
			return compute.Indicator(l.item.Has(w.rarest) || l.item.Has(tokenize.Lemma(w.rarest)))
		})
		if l.item.Rated() {
			add(name+".rating", func(w *word) float64 {
				rating, ok := l.item.Rating(w.rarest)
				if !ok {
					rating, _ = l.item.Rating(tokenize.Lemma(w.rarest))
				}
				return rating
			})
		}
	}
	if a := g.res.Alignments; a != nil {
		add("align.kept", func(w *word) float64 { return keptShare(a.Lemmas.Kept(w.rarest)) })
	}
	return all
}

// keptShare is how often the writers of simple text left a word alone, smoothed.
func keptShare(kept, aligned int) float64 { return (float64(kept) + 4) / (float64(aligned) + 5) }
