package cwi

// Adapt is measured by taking each column of votes in turn as the reader. The model
// sees none of the reader's votes, nor anyone's on the word that it is judging. The
// reader answers about words drawn at random, and is scored on the rows of all the
// words that were not drawn.
//
// That needs a column to be one person, and in SemEval-2016's file the columns
// differ no more than if each row's votes had been shuffled. There is then nothing
// to adapt to, and the trial shows only what adapting costs an average reader. So a
// second trial makes readers who do differ, by joining columns.

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
)

// Readers holds the trials of [Adapt]. The first scores of each are with no
// adaptation.
type Readers struct {
	Annotators int `json:"annotators"`
	Draws      int `json:"draws"` // of answers, for each reader

	// Spread is the variance of the annotators' numbers of votes for complex, over
	// what chance would give. Near 1 or below, they do not differ.
	Spread float64 `json:"spread"`

	// LeftOut takes each annotator as the reader.
	LeftOut []ReaderScores `json:"left_out"`
	// Composite has made-up readers, two for each pair of annotators: a weak one
	// who finds a word complex if either did, and a strong one who does if both did.
	// Together they have the annotators' base rate. It needs four annotators.
	Composite []ReaderScores `json:"composite,omitempty"`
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
	trialDraws      = 10
	trialAnswers    = 100 // at most
)

// tryReaders returns nil if the rows are too few for a trial.
func (t *trainer) tryReaders(ctx context.Context, penalty float64) (_ *Readers, err error) {
	annotators := len(t.rows[0].Labels)
	if annotators < 2 || len(t.rowsByLemma()) < 2*trialAnswers {
		return nil, nil
	}
	r := &Readers{Annotators: min(annotators, trialAnnotators), Draws: trialDraws, Spread: t.spread()}
	var single, joined []panel
	for a := range r.Annotators {
		single = append(single, panel{[]int{a}, 1})
		if a%2 == 1 {
			joined = append(joined, panel{[]int{a - 1, a}, 1}, panel{[]int{a - 1, a}, 2})
		}
	}
	if r.LeftOut, err = t.trial(ctx, penalty, single); r.LeftOut == nil {
		return nil, err
	}
	if annotators >= 4 {
		r.Composite, err = t.trial(ctx, penalty, joined)
	}
	return r, err
}

func (t *trainer) spread() float64 {
	n := float64(len(t.rows[0].Labels))
	excess := make([]float64, len(t.rows[0].Labels))
	var squares, chance float64
	for _, row := range t.rows {
		share := row.Complexity()
		chance += n * share * (1 - share)
		for a, hard := range row.Labels {
			excess[a] += indicator(hard) - share
		}
	}
	for _, e := range excess {
		squares += e * e
	}
	if chance == 0 {
		return 0
	}
	return squares / chance
}

// A panel is a reader who finds a word complex if a quorum of its columns do.
type panel struct {
	columns []int
	quorum  int
}

// trial returns nil if a model cannot be trained without one of the readers.
func (t *trainer) trial(ctx context.Context, penalty float64, readers []panel) ([]ReaderScores, error) {
	sizes := []int{0, trialAnswers / 4, trialAnswers / 2, trialAnswers}
	results := make([]readerResult, len(sizes))
	words, random := t.rowsByLemma(), rand.New(rand.NewPCG(t.seed, 1))
	for _, p := range readers {
		others, hard := t.without(p)
		judgements, err := t.holdOut(ctx, others, penalty, t.seed)
		if judgements == nil {
			return nil, err
		}
		cutoffs := chooseCutoffs(probabilitiesOf(judgements))
		for range trialDraws {
			random.Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
			answers := make([]answer, trialAnswers)
			for k, rows := range words[:trialAnswers] {
				i := rows[random.IntN(len(rows))]
				answers[k] = answer{judgements[i].logOdds, indicator(hard[i]), 1}
			}
			scored := slices.Concat(words[trialAnswers:]...)
			for k, n := range sizes {
				shift := readerShift(answers[:n], cutoffs.borderline())
				for _, i := range scored {
					results[k].add(hard[i], judgements[i].probability(shift), cutoffs)
				}
			}
		}
	}
	scores := make([]ReaderScores, len(sizes))
	for k, r := range results {
		scores[k] = ReaderScores{sizes[k], r.g.Scores().G, r.f.Scores().F, r.loss / r.votes}
	}
	return scores, nil
}

// without returns the examples less a panel's votes, and its verdict on each.
func (t *trainer) without(p panel) (others []example, hard []bool) {
	others, hard = slices.Clone(t.examples), make([]bool, len(t.rows))
	for i, row := range t.rows {
		var votes float64
		for _, a := range p.columns {
			votes += indicator(row.Labels[a])
		}
		others[i].hard -= votes
		others[i].votes -= float64(len(p.columns))
		hard[i] = votes >= float64(p.quorum)
	}
	return others, hard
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

func (r *readerResult) add(hard bool, p float64, cutoffs Cutoffs) {
	row := gold.Row{Labels: []bool{hard}}
	r.g.Add(row, p >= cutoffs.G)
	r.f.Add(row, p >= cutoffs.F)
	r.loss, r.votes = r.loss+surprise(p, indicator(hard)), r.votes+1
}

func indicator(b bool) float64 {
	if b {
		return 1
	}
	return 0
}
