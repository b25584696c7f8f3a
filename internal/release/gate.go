package release

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/internal/diff"
	"github.com/lexmill/lexmill/internal/summary"
)

// ErrRefused means that the quality gate kept a bundle from being published.
var ErrRefused = errors.New("the quality gate refused the release")

// gate compares the candidate with the current release, and returns the peaks that
// its successor will be held to.
func (r *root) gate(limits config.Refresh, current string, opts Options) (levels, error) {
	now, err := measure(r.path("candidate"))
	if err != nil {
		return levels{}, err
	}
	before, highest, err := r.baseline(current, opts.Report.Warn)
	if err != nil {
		return levels{}, err
	}
	for _, change := range diff.GoldChanges(before.inputs, now.inputs) {
		opts.Report.Warn("since the current release, " + change.String())
	}
	faults := strings.Join(slices.Concat(losses(before, now), falls(before.levels(), highest, now.levels(), before.margins, limits), shortfalls(now, limits)), "; ")
	switch {
	case faults == "":
		return now.levels().atLeast(highest), nil
	case opts.Accept:
		opts.Report.Warn("published although " + faults)
		return now.levels(), nil
	}
	return levels{}, fmt.Errorf("%w: %s. It is kept as %s. If that is what you intend, run this once more with --accept", ErrRefused, faults, r.path("candidate"))
}

// baseline measures the current release or, lest damage to that open the gate, the
// newest before it that can be read.
func (r *root) baseline(current string, warn func(string)) (m measures, highest levels, err error) {
	if current == "" {
		return m, highest, nil
	}
	peaks, err := r.peaks()
	if err != nil {
		return m, highest, err
	}
	names, err := r.releases()
	at, _ := slices.BinarySearch(names, current)
	for _, name := range slices.Backward(append(names[:at], current)) {
		m, err := measure(r.path("releases", name))
		if err == nil {
			return m, m.levels().atLeast(peaks[name]), nil
		}
		warn(fmt.Sprintf("the quality gate cannot compare with release %s: %v", name, err))
	}
	return m, highest, err
}

// losses words what the release before had, and this one lacks.
func losses(before, now measures) (faults []string) {
	lost := slices.DeleteFunc(slices.Clone(before.parts), func(part string) bool { return slices.Contains(now.parts, part) })
	if len(lost) > 0 {
		faults = append(faults, "it has lost "+strings.Join(lost, ", "))
	}
	unscored := slices.DeleteFunc(slices.Sorted(maps.Keys(before.scores)), func(name string) bool {
		_, kept := now.scores[name]
		return kept
	})
	if len(unscored) > 0 {
		faults = append(faults, "it has lost the scores "+strings.Join(unscored, ", "))
	}
	for _, c := range diff.GoldChanges(before.inputs, now.inputs) {
		if len(c.B) < len(c.A) && !c.IsTest() { // a test's loss is that of its scores
			faults = append(faults, fmt.Sprintf("it has lost %d of the %d files of %s", len(c.A)-len(c.B), len(c.A), c.Key))
		}
	}
	return faults
}

// rounding lets a level of exactly the limit pass.
const rounding = 1e-9

// falls words each level that fell too far: by the limit from the release before, or by
// twice the limit from its peak, which chance has put higher than most. A score may
// also fall by its margin.
func falls(before, highest, now levels, margins map[string]float64, limits config.Refresh) (faults []string) {
	check := func(before, highest, now map[string]float64, limit float64, fall func(name string, from, to, limit float64) string) {
		for _, name := range slices.Sorted(maps.Keys(now)) {
			if from, ok := before[name]; !ok {
				continue
			} else if fault := fall(name, from, now[name], limit); fault != "" {
				faults = append(faults, fault)
			} else if fault := fall(name, highest[name], now[name], 2*limit); fault != "" {
				faults = append(faults, "over several releases, "+fault)
			}
		}
	}
	check(before.Documents, highest.Documents, now.Documents, limits.MaxDocumentDrop, sizeFall("documents"))
	check(before.Tokens, highest.Tokens, now.Tokens, limits.MaxTokenDrop, sizeFall("tokens"))
	check(before.Scores, highest.Scores, now.Scores, limits.MaxScoreDrop, func(name string, from, to, limit float64) string {
		return scoreFall(name, from, to, limit+margins[name])
	})
	return faults
}

func sizeFall(what string) func(corpus string, from, to, limit float64) string {
	return func(corpus string, from, to, limit float64) string {
		if drop := 1 - to/from; to < from && drop > limit+rounding {
			return fmt.Sprintf("the %s of corpus %s fell by %.1f%%, from %s to %s (limit %.3g%%)",
				what, corpus, 100*drop, summary.Number(uint64(math.Round(from))), summary.Number(uint64(math.Round(to))), 100*limit)
		}
		return ""
	}
}

func scoreFall(name string, from, to, limit float64) string {
	if from-to > limit+rounding {
		return fmt.Sprintf("%s fell from %.3f to %.3f (limit %.3g)", name, from, to, limit)
	}
	return ""
}

// shortfalls words what is too poor to publish, whatever came before.
func shortfalls(now measures, limits config.Refresh) (faults []string) {
	for _, name := range slices.Sorted(maps.Keys(now.corpora)) {
		if now.corpora[name].Documents == 0 {
			faults = append(faults, fmt.Sprintf("corpus %s is empty", name))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(now.scores)) {
		if now.rated && strings.HasPrefix(name, "cwi.") && strings.Contains(name, ".cv.") { // as split votes, no model scores high on ratings
			continue
		}
		if key, floor := limits.Floor(name); floor > 0 && now.scores[name] < floor-rounding {
			faults = append(faults, fmt.Sprintf("%s is %.3f, under the floor of %g (refresh.%s)", name, now.scores[name], floor, key))
		}
	}
	return faults
}
