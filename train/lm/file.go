package lm

import (
	"io"
	"slices"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/internal/packed"
)

// format is a packed file of the vocabulary and then five levels, each as its
// words, probabilities and backoff weights. Those above the model's order are
// empty.
func format() packed.Format { return packed.Format{Kind: "language model", Version: 1} }

func parts(vocabulary *packed.Index, levels *[store.MaxOrder]level) []packed.Part {
	parts := []packed.Part{vocabulary}
	for i := range levels {
		parts = append(parts, &levels[i].words, &levels[i].probs, &levels[i].backoffs)
	}
	return parts
}

func (m *Model) save(w io.Writer) error {
	var levels [store.MaxOrder]level
	copy(levels[:], m.levels)
	return format().Save(w, parts(&m.vocabulary, &levels)...)
}

// Load checks what [Build] wrote, and uses it in place, so data must not change
// afterwards.
func Load(data []byte) (*Model, error) {
	m := new(Model)
	var levels [store.MaxOrder]level
	if err := format().Load(data, parts(&m.vocabulary, &levels)...); err != nil {
		return nil, err
	}
	order := 1
	for order < len(levels) && len(levels[order-1].backoffs) > 0 {
		order++
	}
	// An order may have no n-grams at all, and then the model ends there.
	m.levels = levels[:order]
	m.start, m.end = m.find(store.SentenceStart), m.find(store.SentenceEnd)
	if !m.consistent() {
		return nil, packed.ErrDamaged
	}
	return m, nil
}

// consistent reports whether every index in the model leads somewhere.
func (m *Model) consistent() bool {
	size := m.vocabulary.Len()
	for n := 1; n < m.Order(); n++ {
		below, l := &m.levels[n-1], &m.levels[n]
		entries := len(below.probs)
		if len(below.backoffs) != entries || l.words.Len() != entries || len(l.words.Items) != len(l.probs) {
			return false
		}
		if _, end := l.words.Span(entries - 1); end != len(l.probs) {
			return false
		}
		if len(l.probs) > 0 && int(slices.Max(l.words.Items)) >= size {
			return false
		}
	}
	return m.Order() > 1 && m.Len(1) == size && m.start != Unknown && m.end != Unknown
}
