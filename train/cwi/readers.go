package cwi

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
)

// A ReaderTrial measures [Adapt]. Each annotator in turn is the reader. The model
// sees none of their votes, nor anyone's on the word that it is judging. The
// reader answers about words drawn at random, and is scored on the rows of all
// the words that were not drawn.
type ReaderTrial struct {
	Annotators int            `json:"annotators"`
	Draws      int            `json:"draws"`  // for each annotator
	Scores     []ReaderScores `json:"scores"` // the first is with no adaptation
}

// ReaderScores pool the votes of all readers, after each gave so many answers.
type ReaderScores struct {
	Answers int     `json:"answers"`
	G       float64 `json:"g"`
	F       float64 `json:"f"`
	LogLoss float64 `json:"log_loss"`
}

const (
	trialAnnotators = 20 // at most
	trialDraws      = 20
)

// tryReaders returns nil if the rows are too few for a trial.
func (t *trainer) tryReaders(ctx context.Context, penalty float64) (*ReaderTrial, error) {
	sizes := []int{0, 25, 50, 100}
	words := t.rowsByLemma()
	trial := &ReaderTrial{Annotators: min(len(t.rows[0].Labels), trialAnnotators), Draws: trialDraws}
	if trial.Annotators < 2 || len(words) < 2*slices.Max(sizes) {
		return nil, nil
	}
	results := make([]readerResult, len(sizes))
	random := rand.New(rand.NewPCG(t.seed, 1))
	for annotator := range trial.Annotators {
		vote := func(i int) float64 { return indicator(t.rows[i].Labels[annotator]) }
		others := slices.Clone(t.examples)
		for i := range others {
			others[i].hard, others[i].votes = others[i].hard-vote(i), others[i].votes-1
		}
		judgements, err := t.holdOut(ctx, others, penalty, t.seed)
		if judgements == nil {
			return nil, err
		}
		probabilities := make([]float64, len(judgements))
		for i, j := range judgements {
			probabilities[i] = j.probability(0)
		}
		cutoffs := chooseCutoffs(probabilities)
		for range trial.Draws {
			random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
			asked, scored := words[:slices.Max(sizes)], slices.Concat(words[slices.Max(sizes):]...)
			answers := make([]answer, len(asked))
			for k, rows := range asked {
				i := rows[random.IntN(len(rows))]
				answers[k] = answer{judgements[i].logOdds, vote(i), 1}
			}
			for k, n := range sizes {
				shift := readerShift(answers[:n], cutoffs.borderline())
				for _, i := range scored {
					results[k].add(t.rows[i].Labels[annotator:][:1], judgements[i].probability(shift), cutoffs)
				}
			}
		}
	}
	for k, r := range results {
		trial.Scores = append(trial.Scores, ReaderScores{sizes[k], r.g.Scores().G, r.f.Scores().F, r.loss / r.votes})
	}
	return trial, nil
}

// rowsByLemma returns the indexes of each lemma's rows, in order of first use.
func (t *trainer) rowsByLemma() [][]int {
	var groups [][]int
	place := map[string]int{}
	for i, e := range t.examples {
		if _, seen := place[e.Lemma]; !seen {
			place[e.Lemma], groups = len(groups), append(groups, nil)
		}
		groups[place[e.Lemma]] = append(groups[place[e.Lemma]], i)
	}
	return groups
}

type readerResult struct {
	g, f        metrics.Confusion
	loss, votes float64
}

func (r *readerResult) add(vote []bool, p float64, cutoffs Cutoffs) {
	row := gold.Row{Labels: vote}
	r.g.Add(row, p >= cutoffs.G)
	r.f.Add(row, p >= cutoffs.F)
	r.loss, r.votes = r.loss+surprise(p, indicator(vote[0])), r.votes+1
}

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
