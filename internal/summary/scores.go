package summary

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/metrics"
)

// Labels adds the scores of a model of complex words.
func (s *Section) Labels(label string, m metrics.LabelScores) {
	s.Add(label, "G %.3f, F %.3f, accuracy %.3f, precision %.3f, recall %.3f", m.G, m.F, m.Accuracy, m.Precision, m.Recall)
}

// Decisions adds what was measured of a model's labels, if anything was.
func (s *Section) Decisions(label string, m metrics.ComplexityScores) {
	switch {
	case m.Targets != nil:
		s.Add(label, "macro F1 %.3f on all targets, %.3f on the %s single words", m.Targets.MacroF1, m.Words.MacroF1, Number(m.Words.Rows))
	case m.Labels != nil:
		s.Labels(label, *m.Labels)
		s.Intervals(*m.Intervals)
	}
}

// Intervals adds the uncertainty of the line above.
func (s *Section) Intervals(in metrics.Intervals) {
	s.Add("", "95%% intervals: G %.3f to %.3f, F %.3f to %.3f", in.G.Low, in.G.High, in.F.Low, in.F.High)
}

// Ordering adds what was measured of a model's scores, if anything was.
func (s *Section) Ordering(label string, m metrics.ComplexityScores) {
	switch {
	case m.Correlation == nil:
	case m.Targets != nil:
		s.Add(label, "AUC %.3f on all targets, %.3f on single words; Pearson %.3f with the share of votes", m.Targets.AUC, m.Words.AUC, m.Correlation.Pearson)
	case m.Labels != nil:
		s.Add(label, "AUC %.3f", m.AUC)
	default:
		s.Add(label, "Pearson %.3f, Spearman %.3f", m.Correlation.Pearson, m.Correlation.Spearman)
	}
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

// Lists adds the paper's scores of generated substitutes, with TSAR's below them.
func (s *Section) Lists(label string, m metrics.ListScores) {
	sub := m.Substitution
	s.Add(label, "precision %.3f, accuracy %.3f, changed %.3f; accuracy's 95%% interval by word is %.3f to %.3f",
		sub.Precision, sub.Accuracy, sub.Changed, m.Interval.Low, m.Interval.High)
	var ks, top1, mean, potential []string
	for _, c := range m.TSAR.At {
		ks, top1 = append(ks, fmt.Sprint(c.K)), append(top1, fmt.Sprintf("%.3f", c.Top1))
		mean, potential = append(mean, fmt.Sprintf("%.3f", c.MAP)), append(potential, fmt.Sprintf("%.3f", c.Potential))
	}
	s.Add("", "ACC@1 %.3f, ACC@2@Top1 %.3f; for k of %s:", m.TSAR.Accuracy, m.TSAR.Top1At2, strings.Join(ks, ", "))
	s.Add("", "  ACC@k@Top1   %s", strings.Join(top1, "  "))
	s.Add("", "  MAP@k        %s", strings.Join(mean, "  "))
	s.Add("", "  Potential@k  %s", strings.Join(potential, "  "))
}
