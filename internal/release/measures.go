package release

import (
	"fmt"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/export"
	"github.com/lexmill/lexmill/store"
)

// measures are what the gate looks at in a bundle.
type measures struct {
	corpora map[string]store.Info
	parts   []string // all that a reader may rely on, as a message names it
	scores  map[string]float64
	margins map[string]float64 // by which chance may move some of the scores
	inputs  []bundle.File
	rated   bool // its models of complex words learnt from ratings
}

func measure(dir string) (m measures, err error) {
	b, err := bundle.Open(dir)
	if err != nil {
		return m, err
	}
	defer b.Close()
	m.corpora, m.inputs = map[string]store.Info{}, b.Manifest.Inputs
	for _, c := range b.Store.Corpora() {
		info := c.Info()
		m.corpora[info.Name], m.parts = info, append(m.parts, "corpus "+info.Name)
		if info.Lemmas {
			m.parts = append(m.parts, "the lemmas of "+info.Name)
		}
		for n := range info.Orders {
			m.parts = append(m.parts, fmt.Sprintf("the %d-grams of %s", n+1, info.Name))
		}
	}
	for _, f := range b.Manifest.Outputs {
		if !isIncidental(f.Path) {
			m.parts = append(m.parts, f.Path)
		}
	}
	metrics, err := b.Metrics()
	m.scores, m.margins, m.rated = metrics.Scores(), metrics.Margins(), metrics.LearntRatings()
	return m, err
}

// isIncidental reports whether a bundle's file only describes others, or serves a
// paper's study. Nothing that uses the bundle misses it.
func isIncidental(file string) bool {
	return strings.HasPrefix(file, bundle.FiguresFolder) || strings.HasSuffix(file, export.MetadataSuffix) || slices.Contains([]string{
		bundle.MetricsFile, bundle.TrainedOnFile, bundle.CWITrainedOnFile, bundle.GuardedFile, bundle.ExamplesFile,
	}, file)
}

// copies returns the most dumps that a corpus has of any one wiki. With two, nearly
// every article was counted twice.
func copies(info store.Info) int {
	most, byWiki := 1, map[string]int{}
	for _, dump := range info.Dumps {
		wiki, _, _ := strings.Cut(dump, " ")
		byWiki[wiki]++
		most = max(most, byWiki[wiki])
	}
	return most
}

// levels returns the numbers that may fall only so far. A corpus's are of one copy,
// so that to repair doubled counts is no fall.
func (m measures) levels() levels {
	l := levels{Documents: map[string]float64{}, Tokens: map[string]float64{}, Scores: m.scores}
	for name, info := range m.corpora {
		n := float64(copies(info))
		l.Documents[name], l.Tokens[name] = float64(info.Documents)/n, float64(info.Tokens)/n
	}
	return l
}
