package simplify

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/align"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/rank"
	"github.com/lexmill/lexmill/train/substitute"
)

// DefaultConfidence was chosen by reading the changes to news, medical, legal and
// everyday text.
const DefaultConfidence = 0.55

// A Suggester proposes substitutes in lower case, best first, as a rank.Best does.
type Suggester interface {
	Suggest(in gold.Instance) ([]rank.Suggestion, error)
}

// InOrderOf returns a Chooser that puts a generator's candidates in a ranker's order.
// It has none to offer if the ranker is the paper's and prefers the word itself.
func InOrderOf(ranker rank.Ranker, g *substitute.Generator) Suggester { return ordered{ranker, g} }

type ordered struct {
	ranker    rank.Ranker
	generator *substitute.Generator
}

func (o ordered) Suggest(in gold.Instance) ([]rank.Suggestion, error) {
	candidates, err := o.generator.Candidates(in)
	if err == nil {
		candidates, err = rank.Substitutes(o.ranker, in, candidates)
	}
	suggestions := make([]rank.Suggestion, len(candidates))
	for i, c := range candidates {
		suggestions[i].Text = c
	}
	return suggestions, err
}

// Config is what a Simplifier is made of.
type Config struct {
	Knowledge *Knowledge

	// These find the hard words, as in a cwi.Marker.
	Model     cwi.Model
	Counts    train.Counts
	Objective cwi.Objective

	// Suggester must give calibrated probabilities.
	Suggester Suggester
	// Chooser, if not nil, is a ranker whose scores are not probabilities. Its order
	// replaces the Suggester's, which still supplies the confidence.
	Chooser Suggester

	Confidence float64 // the least that a substitute needs, from 0 to 1
	Workers    int     // sentences or instances handled at once; it does not alter the result
}

// A Simplifier is safe for concurrent use, if the parts of its Config are. It is cheap
// enough to make for one sentence.
type Simplifier struct {
	*Knowledge
	cfg          Config
	complexities *lru.Cache[string, float64]
}

// New returns a simplifier.
func New(cfg Config) *Simplifier {
	cfg.Workers = max(cfg.Workers, 1)
	if aligned := cfg.Knowledge.alignments; aligned != nil && cfg.Objective != cwi.F {
		cfg.Model = withFormalWords{cfg.Model, aligned.Lemmas}
	}
	complexities, _ := lru.New[string, float64](cached)
	return &Simplifier{Knowledge: cfg.Knowledge, cfg: cfg, complexities: complexities}
}

// Substitutes returns the substitutes of each instance's word, best first, however
// easy the word or doubtful the substitute. Antonyms, respellings and inflections
// of the word are left out, and a number has none.
func (s *Simplifier) Substitutes(instances []gold.Instance) ([][]Alternative, error) {
	return each(context.Background(), s, instances, func(in gold.Instance) ([]Alternative, error) {
		alternatives := []Alternative{}
		if !strings.ContainsFunc(in.Word(), unicode.IsLetter) {
			return alternatives, nil
		}
		suggestions, err := s.suggest(in)
		if err != nil {
			return nil, err
		}
		for _, c := range suggestions {
			if s.neverOffer(gold.Key(in.Word()), c.Text) {
				continue
			}
			score, err := s.complexity(c.Text)
			if err != nil {
				return nil, err
			}
			alternatives = append(alternatives, Alternative{Text: c.Text, Confidence: c.Probability, Complexity: score})
		}
		return alternatives, nil
	})
}

// suggest returns the substitutes in the chosen ranker's order, each with its
// calibrated probability.
func (s *Simplifier) suggest(in gold.Instance) ([]rank.Suggestion, error) {
	calibrated, err := s.cfg.Suggester.Suggest(in)
	if err != nil || s.cfg.Chooser == nil {
		return calibrated, err
	}
	chosen, err := s.cfg.Chooser.Suggest(in)
	for i, c := range chosen {
		chosen[i].Probability = 0
		if j := slices.IndexFunc(calibrated, func(o rank.Suggestion) bool { return o.Text == c.Text }); j >= 0 {
			chosen[i] = calibrated[j]
		}
	}
	return chosen, err
}

// withFormalWords widens a model's verdicts. Its readers know words such as
// "approximately" and "obtain", yet simple text regularly replaces them.
type withFormalWords struct {
	cwi.Model
	aligned *align.Table
}

func (m withFormalWords) Predict(in gold.Instance, o cwi.Objective) (cwi.Prediction, error) {
	p, err := m.Model.Predict(in, o)
	if !p.Complex && p.Score > 0 { // a word that the reader listed as known scores 0
		kept, aligned := m.aligned.Kept(in.Word())
		if 5*kept <= 4*aligned {
			substitutes := m.aligned.Substitutes(in.Word())
			p.Complex = len(substitutes) > 0 && substitutes[0].Count >= 4 && substitutes[0].Probability >= 0.1
		}
	}
	return p, err
}

// Phrases passes on those of a reader's lists.
func (m withFormalWords) Phrases(text []byte) []cwi.Phrase { return cwi.Phrases(m.Model, text) }

// complexity returns the model's score for a word or phrase by itself.
func (s *Simplifier) complexity(phrase string) (float64, error) {
	if score, ok := s.complexities.Get(phrase); ok {
		return score, nil
	}
	p, err := s.cfg.Model.Predict(gold.Instance{Sentence: phrase, End: len(phrase)}, s.cfg.Objective)
	if err == nil {
		s.complexities.Add(phrase, p.Score)
	}
	return p.Score, err
}

// each returns the results of fn for the items, in their order.
func each[T, R any](ctx context.Context, s *Simplifier, items []T, fn func(T) (R, error)) ([]R, error) {
	results := make([]R, len(items))
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(s.cfg.Workers)
	for i := 0; i < len(items) && running.Err() == nil; i++ {
		group.Go(func() (err error) {
			results[i], err = fn(items[i])
			return err
		})
	}
	if err := cmp.Or(group.Wait(), ctx.Err(), s.err()); err != nil {
		return nil, err
	}
	return results, nil
}
