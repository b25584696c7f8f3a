package dssm

import (
	"math"
	"slices"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/dssm/internal/towers"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
	"github.com/lexmill/lexmill/train/substitute"
)

// A Ranker scores candidates for the place of an instance's word. Higher is
// better, and no score depends on the other candidates.
type Ranker interface {
	Score(in gold.Instance, candidates []string) ([]float64, error)
}

// A Model is a trained DSSM. It is safe for concurrent use.
type Model struct {
	generator *substitute.Generator
	encoder   encoder
	net       *towers.Network
}

// Score returns each candidate's cosine with the word, from -1 to 1.
func (m *Model) Score(in gold.Instance, candidates []string) ([]float64, error) {
	l, err := m.measure(in, candidates)
	if err != nil {
		return nil, err
	}
	return m.ScoreList(l), nil
}

func (m *Model) measure(in gold.Instance, candidates []string) (List, error) {
	features, err := m.generator.Features(in, slices.Concat(candidates, []string{in.Word()}))
	if err != nil {
		return List{}, err
	}
	last := len(candidates)
	return List{in, features[last], candidates, features[:last]}, nil
}

// ScoreList is Score for candidates that have been measured.
func (m *Model) ScoreList(l List) []float64 { return m.net.Cosines(m.encoder.example(l)) }

// Frequency is the baseline: it prefers the candidate that a corpus uses most.
type Frequency struct {
	Counts train.Counts
}

// Score returns the logarithm of one plus each candidate's count. A phrase counts
// as unseen, which ranks LexMTurk better than the count of its rarest word does.
func (f Frequency) Score(_ gold.Instance, candidates []string) ([]float64, error) {
	scores := make([]float64, len(candidates))
	for i, text := range candidates {
		if keys := train.RulesOf(f.Counts).Words(text); len(keys) == 1 {
			w, err := f.Counts.Word(keys[0])
			if err != nil {
				return nil, err
			}
			scores[i] = math.Log1p(float64(w.TF))
		}
	}
	return scores, nil
}

// Rank returns the candidates best first. Ties go alphabetically, so the order
// in which they came has no effect.
func Rank(r Ranker, in gold.Instance, candidates []string) ([]string, error) {
	scores, err := r.Score(in, candidates)
	if err != nil {
		return nil, err
	}
	return List{Candidates: candidates}.Order(scores), nil
}

// Substitutes ranks generated candidates. A [Model] ranks the word itself among
// them, as the paper's does, and there are none if it comes first.
func Substitutes(r Ranker, in gold.Instance, generated []string) ([]string, error) {
	if _, competes := r.(*Model); !competes {
		return Rank(r, in, generated)
	}
	ranked, err := Rank(r, in, slices.Concat(generated, []string{in.Word()}))
	if err != nil || ranked[0] == in.Word() {
		return nil, err
	}
	return slices.DeleteFunc(ranked, func(text string) bool { return text == in.Word() }), nil
}

// Evaluate scores a ranker on the gold candidates of rows.
func Evaluate(r Ranker, rows []gold.Row) (metrics.RankingScores, error) {
	lists := make([][]string, len(rows))
	for i, row := range rows {
		var err error
		if lists[i], err = Rank(r, row.Instance, row.Substitutes()); err != nil {
			return metrics.RankingScores{}, err
		}
	}
	return metrics.Ranking(rows, lists), nil
}

// A Comparison sets the DSSM beside ranking by frequency, on gold candidates.
type Comparison struct {
	DSSM      metrics.RankingScores            `json:"dssm"`
	Frequency map[string]metrics.RankingScores `json:"frequency"` // by corpus
}

// Compare adds to the DSSM's scores on rows those of frequency in each corpus.
func Compare(scores metrics.RankingScores, corpora map[string]*store.Corpus, rows []gold.Row) (c Comparison, err error) {
	c = Comparison{scores, map[string]metrics.RankingScores{}}
	for name, corpus := range corpora {
		if c.Frequency[name], err = Evaluate(Frequency{corpus}, rows); err != nil {
			return Comparison{}, err
		}
	}
	return c, nil
}

// EvaluateGenerated scores a ranker on the candidates that g generates for rows.
func EvaluateGenerated(r Ranker, g *substitute.Generator, rows []gold.Row) (metrics.ListScores, error) {
	lists := make([][]string, len(rows))
	for i, row := range rows {
		generated, err := g.Candidates(row.Instance)
		if err != nil {
			return metrics.ListScores{}, err
		}
		if lists[i], err = Substitutes(r, row.Instance, generated); err != nil {
			return metrics.ListScores{}, err
		}
	}
	return metrics.Lists(rows, lists), nil
}
