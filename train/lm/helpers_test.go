package lm

import (
	"bytes"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/stats/tokencache"
	"github.com/lexmill/lexmill/store"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// babble invents sentences in which a word depends on the one before it.
func babble(seed uint64, n int) []string {
	random := rand.New(rand.NewPCG(seed, 0))
	zipf := rand.NewZipf(random, 1.4, 1, 3000)
	sentences := make([]string, n)
	for i := range sentences {
		words, last := make([]string, 1+random.IntN(9)), uint64(0)
		for j := range words {
			last = zipf.Uint64() + last%3
			words[j] = "w"
			for k := last; k > 0; k /= 5 {
				words[j] += "aeiou"[k%5:][:1] + "k"
			}
		}
		words[0] = strings.ToUpper(words[0])
		sentences[i] = strings.Join(words, " ")
	}
	return sentences
}

// count makes a real corpus of the sentences, and its token cache.
func count(t testing.TB, sentences []string, order int, minCount uint64) (*store.Corpus, *tokencache.Cache) {
	t.Helper()
	return fixture.Count(t, "text.txt", strings.Join(sentences, "\n")+"\n", order, minCount)
}

type built struct {
	*Model
	file   []byte
	report Report
}

func build(t testing.TB, corpus *store.Corpus, leaveOut []string, opts Options) built {
	t.Helper()
	var file bytes.Buffer
	report, err := Build(t.Context(), &file, corpus, leaveOut, opts)
	check(t, err)
	m, err := Load(file.Bytes())
	check(t, err)
	return built{m, file.Bytes(), report}
}

func (m *Model) ids(tokens []string) (ids []ID) {
	for _, token := range tokens {
		ids = append(ids, m.ID(token))
	}
	return ids
}

func marked(sentence string) []string {
	return strings.Fields("<s> " + strings.ToLower(sentence) + " </s>")
}

func near[F float32 | float64](a F, b float64) bool { return math.Abs(float64(a)-b) < 1e-4 }

// A textbook is modified Kneser-Ney smoothing straight from the text, in maps.
type textbook struct {
	followers map[string]map[string]float64 // adjusted counts, by history and word
	uses      map[string]uint64
	discounts [store.MaxOrder][3]float64
	order     int
	minCount  uint64
}

func newTextbook(sentences []string, order int, minCount uint64) *textbook {
	b := &textbook{followers: map[string]map[string]float64{}, uses: map[string]uint64{}, order: order, minCount: minCount}
	add := func(gram []string) {
		history := strings.Join(gram[:len(gram)-1], " ")
		if b.followers[history] == nil {
			b.followers[history] = map[string]float64{}
		}
		b.followers[history][gram[len(gram)-1]]++
	}
	for _, sentence := range sentences {
		tokens := marked(sentence)
		for end := 2; end <= len(tokens); end++ {
			for n := 1; n <= min(order, end); n++ {
				gram := tokens[end-n : end]
				key := strings.Join(gram, " ")
				if b.uses[key]++; b.uses[key] == 1 && n > 1 {
					add(gram[1:])
				}
				if n == order || n == end {
					add(gram)
				}
			}
		}
	}
	var n [store.MaxOrder][6]float64
	for history, words := range b.followers {
		for _, a := range words {
			n[len(strings.Fields(history))][min(int(a), 5)]++
		}
	}
	for i, n := range n {
		y := n[1] / (n[1] + 2*n[2])
		b.discounts[i] = [3]float64{1 - 2*y*n[2]/n[1], 2 - 3*y*n[3]/n[2], 3 - 4*y*n[4]/n[3]}
	}
	return b
}

func (b *textbook) prob(history []string, word string) float64 {
	history = history[max(0, len(history)-b.order+1):]
	lower := 1 / float64(len(b.followers[""])+1)
	if len(history) > 0 {
		lower = b.prob(history[1:], word)
	}
	key := strings.Join(history, " ")
	var own, kept, total float64
	for w, a := range b.followers[key] {
		total += a
		if key == "" || b.uses[key+" "+w] >= b.minCount {
			a -= b.discounts[len(history)][min(int(a), 3)-1]
			if kept += a; w == word {
				own = a
			}
		}
	}
	if total == 0 {
		return lower
	}
	return (own + (total-kept)*lower) / total
}

// score scores a phrase whose tokens are joined by spaces.
func (g *Gap) score(phrase string) Features {
	ids := make([]ID, 0, 16)
	for token := range strings.FieldsSeq(phrase) {
		ids = append(ids, g.model.ID(token))
	}
	return g.ScoreIDs(ids...)
}
