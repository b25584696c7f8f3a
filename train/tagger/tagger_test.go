package tagger

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/testenv"
)

func ewt(t testing.TB, part string) [][]Entry {
	t.Helper()
	f, err := input.Open(testenv.Data(t, "reference/en_ewt-ud-"+part+".conllu.gz"), input.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer f.Close()
	sentences, err := ReadTreebank(f)
	if err != nil {
		t.Fatal(err)
	}
	return sentences
}

func forms(sentence []Entry, spell func(string) string) (words []string) {
	for _, e := range sentence {
		words = append(words, spell(e.Form))
	}
	return words
}

// The settings were chosen on the dev part. The test part is only scored.
func TestAgainstEWT(t *testing.T) {
	for _, part := range []string{"dev", "test"} {
		t.Run(part, func(t *testing.T) {
			sentences := ewt(t, part)
			for _, c := range []struct {
				name  string
				spell func(string) string
				floor float64 // of the right UPOS tags
			}{
				{"as written", strings.Clone, 0.95},
				{"lower case", strings.ToLower, 0.94},
			} {
				var n, upos, both, expected float64
				for _, sentence := range sentences {
					for i, guesses := range Sentence(forms(sentence, c.spell)) {
						n, expected = n+1, expected+guesses[0].P
						if guesses[0].UPOS == sentence[i].UPOS {
							upos++
						}
						if guesses[0].Tag == sentence[i].Tag {
							both++
						}
					}
				}
				t.Logf("%s: UPOS %.4f of %.0f; with the Penn tag %.4f, where the probabilities promise %.4f", c.name, upos/n, n, both/n, expected/n)
				if !(upos/n >= c.floor && math.Abs(both-expected)/n < 0.01) {
					t.Errorf("%s: want %.2f of UPOS tags, and the promise kept to 0.01", c.name, c.floor)
				}
			}
		})
	}
}

func TestWeightsAreWhatTrainingGives(t *testing.T) {
	var weights bytes.Buffer
	if err := Train(&weights, ewt(t, "train")); err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(weights.Bytes(), embedded) {
		t.Error("weights.bin is stale: run go -C tools run ./tagger")
	}
}

func TestTrainNeedsATreebank(t *testing.T) {
	if err := Train(new(bytes.Buffer), [][]Entry{{{Form: "Yes", Tag: Tag{"INTJ", "UH", false}}}}); err == nil {
		t.Error("learnt from one word")
	}
}

func TestSentence(t *testing.T) {
	for sentence, want := range map[string]string{
		"The tribunal rescinded its long-standing injunction .":  "DT NN VBD PRP$ JJ NN .",
		"the injunction was hastily rescinded -lrb- twice -rrb-": "DT NN VBD RB VBN -LRB- RB -RRB-",
		"Zorbia 's glimmets are `` frumious ''":                  "NNP POS NNS VBP `` JJ ''",
		"We permit it if you have a permit .":                    "PRP VBP PRP IN PRP VBP DT NN .",
		"":                                                       "",
	} {
		var got []string
		for _, guesses := range Sentence(strings.Fields(sentence)) {
			got = append(got, guesses[0].Penn)
		}
		if !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s: got %v, want %s", sentence, got, want)
		}
	}
}

func TestAttributiveVerbs(t *testing.T) {
	guesses := Sentence(strings.Fields("He was repairing the existing roof ."))
	if verb, adjective := guesses[2][0], guesses[4][0]; verb.Tag != (Tag{"VERB", "VBG", false}) || adjective.Tag != (Tag{"VERB", "VBG", true}) {
		t.Errorf("got %v and %v", verb, adjective)
	}
}

func TestWord(t *testing.T) {
	for word, want := range map[string]Tag{
		"the": {"DET", "DT", false}, "took": {"VERB", "VBD", false}, "glumly": {"ADV", "RB", false}, "arteries": {"NOUN", "NNS", false}, "1,204": {"NUM", "CD", false},
	} {
		if got := Word(word); got[0].Tag != want {
			t.Errorf("%s: got %v, want %v", word, got, want)
		}
	}
}

func TestHashIsFNV(t *testing.T) {
	if got := hash("foo").with("bar"); got != 0xbf9cf968 {
		t.Errorf("got %#x", got)
	}
}

// table is a scorer of three tags.
type table map[feature][3]float64

func (table) tags() int { return 3 }

func (t table) add(to *scores, f feature) {
	for tag, w := range t[f] {
		to[tag] += w
	}
}

func TestLatticeSumsEveryPath(t *testing.T) {
	weights := table{1: {1, 0, -1}, 2: {0, 2, 0.5}, 3: {0.3, 0, 0}, after(0): {-1, 1, 0}, after(1): {2, 0, 0}, after(2): {0, -2, 1}}
	var want [3][3]float64
	var total float64
	for path := range 27 {
		a, b, c := path%3, path/3%3, path/9
		odds := math.Exp(weights[1][a] + weights[after(a)][b] + weights[2][b] + weights[after(b)][c] + weights[3][c])
		want[0][a], want[1][b], want[2][c], total = want[0][a]+odds, want[1][b]+odds, want[2][c]+odds, total+odds
	}
	l := newLattice(weights, [][]feature{{1}, {2}, {3}})
	for i := range want {
		for tag, odds := range want[i] {
			if got := l[i].nodes[tag].p(); !(math.Abs(got-odds/total) < 1e-12) {
				t.Errorf("token %d has tag %d with probability %v, want %v", i, tag, got, odds/total)
			}
		}
	}
}

func TestJoinHyphens(t *testing.T) {
	noun, hyphen := Tag{"NOUN", "NN", false}, Tag{"PUNCT", "HYPH", false}
	var got []string
	for _, e := range joinHyphens([]Entry{
		{Form: "long", Tag: Tag{"ADJ", "JJ", false}, Head: 3, Joined: true},
		{Form: "-", Tag: hyphen, Head: 1, Joined: true},
		{Form: "term", Tag: noun, Head: 4, Relation: "compound"},
		{Form: "follow", Tag: noun, Joined: true},
		{Form: "-", Tag: hyphen, Head: 6, Joined: true},
		{Form: "up", Tag: Tag{"ADP", "RP", false}, Head: 4},
		{Form: "-", Tag: hyphen, Head: 4},
		{Form: "free", Tag: Tag{"ADJ", "JJ", false}, Head: 4},
	}) {
		got = append(got, e.Form+"/"+e.Penn)
	}
	if want := "long-term/JJ follow-up/NN -/HYPH free/JJ"; strings.Join(got, " ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func FuzzSentence(f *testing.F) {
	for _, seed := range []string{"", "- -- a- -a", "İ é \xff", strings.Repeat("that ", 2000)} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for i, guesses := range append(Sentence(strings.Split(text, " ")), Word(text)) {
			var sum float64
			for _, g := range guesses {
				sum += g.P
			}
			if !(math.Abs(sum-1) < 1e-9) {
				t.Fatalf("the guesses at token %d sum to %v", i, sum)
			}
		}
	})
}

func BenchmarkSentence(b *testing.B) {
	words := strings.Fields("The committee , which had long deliberated , finally rescinded the controversial regulations on imported livestock in March of 2004 .")
	for b.Loop() {
		Sentence(words)
	}
}
