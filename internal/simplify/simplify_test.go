package simplify_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/simplify"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/stats"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/align"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/rank"
	"github.com/lexmill/lexmill/train/substitute"
	"github.com/lexmill/lexmill/train/wordnet"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A glossary is both a model, for which its keys are the complex words, and a
// ranker, which is sure of the first substitute and less so of each that follows.
type glossary map[string]string

func (g glossary) Predict(in gold.Instance, _ cwi.Objective) (cwi.Prediction, error) {
	if _, ok := g[gold.Key(in.Word())]; ok {
		return cwi.Prediction{Complex: true, Score: 0.5}, nil
	}
	return cwi.Prediction{Score: 0.1}, nil
}

func (g glossary) Suggest(in gold.Instance) (suggestions []rank.Suggestion, err error) {
	for text := range strings.FieldsFuncSeq(g[gold.Key(in.Word())], func(r rune) bool { return r == ',' }) {
		suggestions = append(suggestions, rank.Suggestion{Text: text, Probability: 1 - float64(len(suggestions))/8})
	}
	return suggestions, nil
}

// aligned vouches for the first substitute of each word.
func (g glossary) aligned(t testing.TB) (res substitute.Resources) {
	var swaps [][2]string
	for word, substitutes := range g {
		swaps = append(swaps, [2]string{word, strings.Split(substitutes, ",")[0]})
	}
	res.Alignments = fixture.Aligned(t, 3, swaps...)
	return res
}

func config(t testing.TB, g glossary) simplify.Config {
	known := fixture.Counts{}
	for word := range g {
		known[word] = store.Word{TF: 10}
	}
	return simplify.Config{Knowledge: simplify.NewKnowledge(g.aligned(t)), Model: g, Counts: known, Suggester: g, Confidence: 0.7, Workers: 2}
}

func basic() glossary {
	return glossary{
		"enormous": "huge", "gigantic": "big", "purchased": "bought", "painless": "easy", "veracious": "honest", "numerous": "many",
		"seized": "took", "lucid": "limpid", "limpid": "", "colour": "color,colours", "dissimilar": "similar", "diminished": "increased", "whereas": "while",
	}
}

// rewrites checks cases in which [old>new] marks each change that is wanted.
func rewrites(t *testing.T, cfg simplify.Config, cases ...string) {
	t.Helper()
	s := simplify.New(cfg)
	for _, c := range cases {
		text, want := change.ReplaceAllString(c, "$1"), change.ReplaceAllString(c, "$2")
		decisions, err := s.NewDocument().Decide([]byte(text))
		check(t, err)
		if got := string(simplify.Apply(nil, []byte(text), decisions)); got != want {
			t.Errorf("got  %q\nwant %q\n%+v", got, want, decisions)
		}
	}
}

var change = regexp.MustCompile(`\[([\w ]+)>([\w ]+)\]`)

func TestCapitalsAndArticles(t *testing.T) {
	rewrites(t, config(t, basic()),
		"We [purchased>bought] [an>a] [enormous>huge] boat.",
		"[A>An] [painless>easy] task, and [a>an] [veracious>honest] reply.",
		"[Numerous>Many] boats sank.",
		"IT IS [A>AN] [PAINLESS>EASY] TASK",
		"It is [an>a] *[enormous>huge]* boat, [a>an] \"[painless>easy] prize\".",
		"Plan A [veracious>honest] people like.",
		"It was [an>a]\r\n[enormous>huge] boat.",
	)
}

func TestWhatIsLeftAlone(t *testing.T) {
	rewrites(t, config(t, basic()),
		"They met Enormous Boats Ltd. Enormous Boats paid.",
		"The word “enormous” is long, as is \"painless.\"",
		"It is big and gigantic.",
		"It is [gigantic>big] and gigantic.",
		"The boats were seized, whereas the crew was not.", // "took" is no participle
		"The water is lucid, and has a dissimilar colour. It has diminished.",
		"See https://example.org/an/enormous and enormous@example.org or /srv/enormous now.",
		"Call enormous() with --enormous, enormous_size or size=enormous, a non-enormous one.",
		"Use `an enormous value` for [an>a] [enormous>huge] boat.",
		"```\nan enormous value\n\n~~~\nan enormous value\n```\n[An>A] [enormous>huge] boat.",
		"<p title=\"an enormous boat\">[Numerous>Many] boats</p><pre>\nan enormous value\n</pre> sank.",
		"if enormous && painless {\nsize = enormous\n",
		"It is enormous\xe9 and \xe9enormous.",
	)
}

func TestOtherBytesStay(t *testing.T) {
	rewrites(t, config(t, basic()),
		"\uFEFF[Numerous>Many]\u00a0boats \t sank.\r\n\r\n\xff\xfe It’s  “as [purchased>bought]”—or so--[numerous>many]…\n\x00 So [painless>easy].[2]",
		"~~~\ran enormous value\r~~~\rIt was [an>a]\r[enormous>huge] boat.\rsize = enormous\r",
	)
}

func TestConfidence(t *testing.T) {
	cfg := config(t, glossary{"enormous": "enormously,gigantic,boats,huge", "gigantic": ""})
	cfg.Knowledge = simplify.NewKnowledge(basic().aligned(t))
	rewrites(t, cfg, "It is very enormous.")
	cfg.Confidence = 0.6
	rewrites(t, cfg, "It is very [enormous>huge].")
}

func TestChooserOrdersAndSuggesterVouches(t *testing.T) {
	cfg := config(t, glossary{"enormous": "huge,big,large,great"})
	cfg.Knowledge = simplify.NewKnowledge(glossary{"enormous": "large"}.aligned(t))
	cfg.Chooser = glossary{"enormous": "tall,great,large,huge"}
	rewrites(t, cfg, "It is [enormous>large].")
	cfg.Chooser = glossary{}
	rewrites(t, cfg, "It is enormous.")
}

func TestSubstitutes(t *testing.T) {
	cfg := config(t, glossary{"colour": "color,pigmentation,colours,hue", "pigmentation": "", "include": "exclude", "plaintiff": "defendant", "42": "many"})
	cfg.Confidence = 1
	got, err := simplify.New(cfg).Substitutes([]gold.Instance{{Sentence: "Colour", End: 6}, {Sentence: "include", End: 7}, {Sentence: "plaintiff", End: 9}, {Sentence: "42", End: 2}})
	check(t, err)
	if want := [][]simplify.Alternative{{{"pigmentation", 0.875, 0.5, ""}, {"hue", 0.625, 0.1, ""}}, {}, {}, {}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCorpusGuardsPhrasesAndComplements(t *testing.T) {
	text := strings.Repeat("He had a sudden seizure there.\nThey comply with it.\nThey deprived him of it.\nThey discussed the plan.\nIt was severely hurt.\nIt was badly hurt.\nIt is a drug.\n", 20) +
		strings.Repeat("They obey it.\nThey obeyed it by obeying him.\nThey took him home by taking him.\nThey talked and kept talking.\nIt is a quick job and a very good one for all of us to do at home now and then.\n", 400)
	job := stats.Job{Store: filepath.Join(t.TempDir(), "stats.db"), Corpus: "en", NGrams: 3}
	job.Sources = []ingest.Source{{Path: job.Store + ".txt"}}
	check(t, os.WriteFile(job.Sources[0].Path, []byte(text), 0o600))
	_, err := stats.Count(t.Context(), job)
	check(t, err)
	counts, err := store.Open(job.Store)
	check(t, err)
	defer counts.Close()

	cfg := config(t, glossary{"sudden": "quick", "comply": "obey", "deprived": "took", "discussed": "talked", "severely": "badly", "medication": "drug", "assistance": "help"})
	res := cfg.Model.(glossary).aligned(t)
	res.Corpora = map[string]*store.Corpus{"en": counts.Corpora()[0]}
	cfg.Knowledge = simplify.NewKnowledge(res)
	rewrites(t, cfg,
		"It was a sudden seizure.", "It was a [sudden>quick] stop.",
		"The first sign of all that was a very sudden\nseizure.",
		"She was [severely>badly] hurt.",
		"We must comply with the law.", "We must [comply>obey].",
		"They deprived the poor of it.", "They [deprived>took] the poor.",
		"They discussed cheese.", "They [discussed>talked] about it.",
	)
	res.WordNet = wordNet(t) // without which no noun is changed
	cfg.Knowledge = simplify.NewKnowledge(res)
	rewrites(t, cfg, "They need extra medication.", "They need the new [medication>drug].", "They need [assistance>help].")
}

func TestWithoutWordNetOnlyRegularSwapsAreMade(t *testing.T) {
	g := glossary{"purchased": "bought", "terminally": "mentally", "kidneys": "lungs"}
	const text = "We purchased it. She is terminally ill, with no kidneys."
	purchased, kidneys := [2]string{"purchased", "bought"}, [2]string{"kidneys", "lungs"}
	for _, c := range []struct {
		aligned      *align.Model
		want, caveat string
	}{
		{nil, text, "no word is changed"},
		{fixture.Aligned(t, 0), text, "no word is changed"}, // as in a bundle of one corpus
		{fixture.Aligned(t, 2, purchased), text, "regularly"},
		{fixture.Aligned(t, 3, purchased, [2]string{"purchased", "took"}), text, "regularly"},
		{fixture.Aligned(t, 3, purchased, kidneys), strings.Replace(text, "purchased", "[purchased>bought]", 1), "regularly"},
	} {
		cfg := config(t, g)
		cfg.Knowledge, cfg.Confidence = simplify.NewKnowledge(substitute.Resources{Alignments: c.aligned}), 0
		rewrites(t, cfg, c.want)
		if got := cfg.Knowledge.Caveat(); !strings.Contains(got, c.caveat) {
			t.Errorf("got the caveat %q, want %q", got, c.caveat)
		}
	}
}

func wordNet(t *testing.T) *wordnet.WordNet {
	f, err := input.Open(testenv.Data(t, "lists/wordnet-3.0.tar.gz"), input.Options{})
	check(t, err)
	defer f.Close()
	w, err := wordnet.ReadTar(f.Unchecked())
	check(t, err)
	return w
}

func TestWordNetGuardsMeaning(t *testing.T) {
	cfg := config(t, glossary{
		"enormous": "tiny,small,large", "physician": "nurse,doctor", "cardiac": "hearty", "due": "owed", "renal": "nephritic",
		"cranium": "skull", "fortnight": "period", "spouse": "wife", "infringement": "violation",
	})
	var res substitute.Resources
	res.WordNet = wordNet(t)
	cfg.Knowledge = simplify.NewKnowledge(res)
	rewrites(t, cfg,
		"The room is [enormous>large].", "The room is big and enormous.",
		"Ask a [physician>doctor].",
		"He had a cardiac arrest, without due process.",
		"The trouble is renal, not in the cranium.",
		"Wait a fortnight for your spouse.",
		"It was [an>a] [infringement>violation].", "It was an infringement procedure.",
	)
	got, err := simplify.New(cfg).Substitutes([]gold.Instance{{Sentence: "enormous", End: 8}})
	if err != nil || len(got[0]) != 1 {
		t.Errorf("got %v, %v; want no antonyms", got, err)
	}
}

type broken struct{}

func (broken) Suggest(gold.Instance) ([]rank.Suggestion, error) { return nil, store.ErrDamaged }

func TestFailureIsReturned(t *testing.T) {
	cfg := config(t, basic())
	cfg.Suggester = broken{}
	if _, err := simplify.New(cfg).NewDocument().Decide([]byte("It is enormous.")); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

// Each edit is of a whole word that is there, after the last edit, and no line is lost.
func FuzzDecide(f *testing.F) {
	s := simplify.New(config(f, basic()))
	f.Add([]byte("An enormous boat, a \"painless\" `one`.\r\n```\n<pre>A\nPAINLESS\xff a (veracious) enormous's"))
	f.Fuzz(func(t *testing.T, text []byte) {
		decisions, err := s.NewDocument().Decide(text)
		check(t, err)
		end := 0
		for _, d := range decisions {
			if a := d.Article; a != nil {
				if old := strings.ToLower(string(text[a.Start:a.End])); a.Start < end || old != "a" && old != "an" {
					t.Fatalf("the article of %+v is %q", d, old)
				}
				end = a.End
			}
			if d.Start < end || string(text[d.Start:d.End]) != d.Word || (d.Kept == "") == (d.Replacement == "") {
				t.Fatalf("%+v", d)
			}
			end = d.End
		}
		if got := simplify.Apply(nil, text, decisions); bytes.Count(got, []byte{'\n'}) != bytes.Count(text, []byte{'\n'}) {
			t.Errorf("got %q", got)
		}
	})
}
