package stats

// The parts of a merge are often a glob, which the second time also matches the
// result. So each corpus has a digest, and a merge records those of the counts that
// it summed. An earlier result is then known under any name, and left out if the
// other parts have all that it has.

import (
	"fmt"
	"slices"

	"github.com/lexmill/lexmill/internal/repeats"
	"github.com/lexmill/lexmill/store"
)

// A part is one of the corpora that a merge is given.
type part struct {
	store.Part
	origin   store.Origin // without its sample, since there may be thousands
	shard    *shardRecord // nil unless it is one
	isTarget bool         // it is in the store that is being replaced
}

func newPart(p store.Part, target *store.Writer) (part, error) {
	shard, err := shardOf(p)
	if err != nil {
		return part{}, err
	}
	origin, err := p.Origin()
	origin.Sample = repeats.Hashes{}
	previous, exists := target.Previous(p.Info.Name)
	return part{p, origin, shard, exists && p.SameFile(previous)}, err
}

func (p part) isShard() bool  { return p.shard != nil }
func (p part) isResult() bool { return len(p.origin.Merged) > 0 }

// digestOf returns the digest that the parts' sum would have.
func digestOf(parts []part) (sum uint64) {
	for _, p := range parts {
		sum += p.origin.Digest
	}
	return sum
}

// countsIn returns the sorted digests of the counts that the parts hold.
func countsIn(parts ...part) (counts []uint64) {
	var shards []part
	for _, p := range parts {
		if p.isShard() {
			shards = append(shards, p)
		} else {
			counts = append(counts, p.origin.Counts()...)
		}
	}
	if len(shards) > 0 {
		counts = append(counts, digestOf(shards))
	}
	slices.Sort(counts)
	return counts
}

// holds reports whether all the counts of some parts are among those of others.
func holds(outer, inner []part) bool {
	counts := countsIn(outer...)
	return !slices.ContainsFunc(countsIn(inner...), func(c uint64) bool {
		_, found := slices.BinarySearch(counts, c)
		return !found
	})
}

// withoutRepeats leaves out the parts of a corpus that add nothing to the others. It
// prefers the parts to an earlier result, as they may have been counted with new flags.
func withoutRepeats(parts []part, warn func(string)) []part {
	others := func(i int) []part { return slices.Concat(parts[:i], parts[i+1:]) }
	total := digestOf(parts)
	for i := 0; i < len(parts) && len(parts) > 1; i++ {
		// A store that records no merge is known for a sum by its digest alone.
		p := parts[i]
		isSum := 2*p.origin.Digest == total && (p.isTarget || len(parts) > 2 && !slices.ContainsFunc(parts, part.isShard))
		if !p.isShard() && (isSum || p.isResult() && holds(others(i), []part{p})) {
			warn(fmt.Sprintf("corpus %s: left out %s, whose counts the other parts hold", p.Info.Name, p.Path))
			parts, total = others(i), total-p.origin.Digest
			i--
		}
	}
	for i, p := range parts {
		if len(parts) > 1 && p.isResult() && holds([]part{p}, others(i)) {
			warn(fmt.Sprintf("corpus %s: left out the parts other than %s, which holds their counts", p.Info.Name, p.Path))
			return []part{p}
		}
	}
	return parts
}

// checkDistinct refuses whole corpora that have a count in common. Equal counts of
// other dumps are no copy, and are left for their samples to judge.
func checkDistinct(parts []part) error {
	holder := map[uint64]part{}
	for _, p := range parts {
		for _, count := range p.origin.Counts() {
			switch first, repeated := holder[count]; {
			case !repeated || count == 0: // which is that of no words
				holder[count] = p
			case p.SameFile(first.Part):
				return fmt.Errorf("%s is given twice (first as %s), which would double its counts", p.Path, first.Path)
			case p.isResult() || first.isResult():
				return fmt.Errorf("%s and %s have a part in common from an earlier merge, which would be counted twice; give all the parts without the earlier result, or it with only new parts", first.Path, p.Path)
			case slices.Equal(p.Info.Dumps, first.Info.Dumps):
				return fmt.Errorf("%s has the same counts as %s, which would be doubled; leave out the copy", p.Path, first.Path)
			}
		}
	}
	return nil
}

// originOf returns the origin of the parts' sum, unless they were counted from the
// same documents.
func originOf(parts []part, warn func(string)) (store.Origin, error) {
	var sample repeats.Sample
	for _, p := range parts {
		o, err := p.Origin()
		if err != nil {
			return o, err
		}
		sample.AddHashes(p.source(), o.Sample)
	}
	origin := store.Origin{Digest: digestOf(parts), Merged: countsIn(parts...), Sample: sample.Hashes()}
	warning, err := sample.Check()
	if warning != "" {
		warn(fmt.Sprintf("corpus %s: %s", parts[0].Info.Name, warning))
	}
	return origin, err
}

// source names a part in a sample. The shards of a single file are one source, as
// they are to a count without shards.
func (p part) source() string {
	switch {
	case !p.isShard() || len(p.shard.Names) == 0:
		return p.Path
	case p.shard.Files == 1:
		return "the shards' one file"
	}
	return fmt.Sprintf("%s (a shard from %s on)", p.Path, p.shard.Names[0])
}
