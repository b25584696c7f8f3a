package summary

import (
	"maps"
	"slices"

	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/metrics"
)

// Labels adds the scores of a model of complex words.
func (s *Section) Labels(label string, m metrics.LabelScores) {
	s.Add(label, "G %.3f, F %.3f, accuracy %.3f, precision %.3f, recall %.3f", m.G, m.F, m.Accuracy, m.Precision, m.Recall)
}

// Ranking adds the scores of a ranker, and a note after them.
func (s *Section) Ranking(label, note string, m metrics.RankingScores) {
	if note != "" {
		note = " " + note
	}
	s.Add(label, "top-1 %.3f, Spearman %.3f%s", m.Top1, m.Spearman, note)
}

// Comparison adds the scores of the DSSM, with those of frequency below them.
func (s *Section) Comparison(label, note string, c dssm.Comparison) {
	s.Ranking(label, note, c.DSSM)
	for _, name := range slices.Sorted(maps.Keys(c.Frequency)) {
		s.Ranking("", "by frequency in "+name, c.Frequency[name])
	}
}
