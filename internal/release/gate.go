package release

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/store"
)

// ErrRefused means that the quality gate kept a bundle from being published.
var ErrRefused = errors.New("the quality gate refused the release")

// measures are what the gate looks at in a bundle.
type measures struct {
	corpora map[string]store.Info
	scores  map[string]float64
}

func measure(dir string) (m measures, err error) {
	b, err := bundle.Open(dir)
	if err != nil {
		return m, err
	}
	defer b.Close()
	m.corpora = map[string]store.Info{}
	for _, c := range b.Store.Corpora() {
		m.corpora[c.Info().Name] = c.Info()
	}
	m.scores, err = b.Scores()
	return m, err
}

// gate compares the candidate with the current release.
func (r *root) gate(limits config.Refresh, current string, opts Options) error {
	now, err := measure(r.path("candidate"))
	if err != nil {
		return err
	}
	before, err := r.baseline(current, opts.Report.Warn)
	if err != nil {
		return err
	}
	faults := strings.Join(falls(before, now, limits), "; ")
	switch {
	case faults == "":
	case opts.Accept:
		opts.Report.Warn("published although " + faults)
	default:
		return fmt.Errorf("%w: %s. It is kept as %s, and --accept publishes it", ErrRefused, faults, r.path("candidate"))
	}
	return nil
}

// baseline measures the current release or, lest damage to that open the gate, the
// newest before it that can be read.
func (r *root) baseline(current string, warn func(string)) (measures, error) {
	if current == "" {
		return measures{}, nil
	}
	names, err := r.releases()
	at, _ := slices.BinarySearch(names, current)
	for _, name := range slices.Backward(append(names[:at], current)) {
		m, err := measure(r.path("releases", name))
		if err == nil {
			return m, nil
		}
		warn(fmt.Sprintf("the quality gate cannot compare with release %s: %v", name, err))
	}
	return measures{}, err
}

// falls words each measure that fell too far. Corpora and scores that only one
// side has come from a change of configuration, and are not compared.
func falls(before, now measures, limits config.Refresh) (faults []string) {
	const rounding = 1e-9 // so that a fall of exactly the limit passes
	for _, name := range slices.Sorted(maps.Keys(now.corpora)) {
		old, fresh := before.corpora[name], now.corpora[name]
		if fresh.Documents == 0 {
			faults = append(faults, fmt.Sprintf("corpus %s is empty", name))
			continue
		}
		check := func(what string, from, to uint64, limit float64) {
			if drop := 1 - float64(to)/float64(from); to < from && drop > limit+rounding {
				faults = append(faults, fmt.Sprintf("the %s of corpus %s fell by %.1f%%, from %s to %s (limit %.3g%%)",
					what, name, 100*drop, summary.Number(from), summary.Number(to), 100*limit))
			}
		}
		check("documents", old.Documents, fresh.Documents, limits.MaxDocumentDrop)
		check("tokens", old.Tokens, fresh.Tokens, limits.MaxTokenDrop)
	}
	for _, name := range slices.Sorted(maps.Keys(now.scores)) {
		if old, ok := before.scores[name]; ok && old-now.scores[name] > limits.MaxScoreDrop+rounding {
			faults = append(faults, fmt.Sprintf("%s fell from %.3f to %.3f (limit %g)", name, old, now.scores[name], limits.MaxScoreDrop))
		}
	}
	return faults
}
