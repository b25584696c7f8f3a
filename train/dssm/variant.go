package dssm

import "github.com/lexmill/lexmill/train/substitute"

// A Variant is a kind of DSSM, and a way to train it.
type Variant struct {
	Name     string            `json:"name"`
	Features substitute.Subset `json:"-"`
	Hidden   int               `json:"hidden"` // units in each tower
	Letters  Letters           `json:"-"`

	// Negatives adds each row's generated candidates to its training, the wrong
	// ones with the label 0. The paper trains on gold candidates alone.
	Negatives bool `json:"negatives"`
	// Pretrained starts the trigrams' weights from aligned sentences.
	Pretrained bool `json:"pretrained"`
}

// Letters says how a tower reads the trigrams of a sentence.
type Letters int

// The ways to read letters. The value of each, which files record, is the number of
// blocks of trigram rows that it needs.
const (
	Bag         Letters = 1 // all at once, as in the paper
	Convolution Letters = 3 // three words at a time, as in Shen et al. (2014)
	NoLetters   Letters = 0 // not at all, which leaves the features
)

// Paper returns the paper's DSSM, with a choice of features.
func Paper(features substitute.Subset) Variant {
	return Variant{Name: "paper", Features: features, Hidden: 32, Letters: Bag}
}

// Default returns the variant to train when there is no time to compare them.
func Default() Variant {
	return Variant{Name: "negatives", Features: substitute.Everything, Hidden: 32, Letters: Bag, Negatives: true}
}

// Variants returns those that a bundle's DSSM is chosen from, the simplest first.
func Variants() []Variant {
	everything, convolutional, pretrained := Paper(substitute.Everything), Default(), Default()
	everything.Name = "every feature"
	convolutional.Name, convolutional.Letters = "negatives, convolutional", Convolution
	pretrained.Name, pretrained.Pretrained = "negatives, pre-trained", true
	return []Variant{Paper(substitute.Paper), everything, Default(), convolutional, pretrained}
}

// schedule returns the settings of section 2.4, and two that it does not have.
// Without the decay, the trigram rows learn LexMTurk's 500 rows by heart, and the
// model ranks held-out words worse than frequency does. With negatives a row gives
// three lists, so fewer epochs make as many steps.
func (v Variant) schedule() schedule {
	if v.Negatives {
		return schedule{epochs: 10, rate: 0.002, decay: 1, sample: 24}
	}
	return schedule{epochs: 30, rate: 0.001, decay: 1}
}

// sharpen cubes the labels of a variant with negatives. Most of LexMTurk's gold
// candidates have one vote in fifty, and would otherwise outweigh the first.
func (v Variant) sharpen(labels []float64) []float64 {
	if v.Negatives {
		for i, y := range labels {
			labels[i] = y * y * y
		}
	}
	return labels
}
