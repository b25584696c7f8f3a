package dssm

// Training and prediction share one path from text to the network. measure turns
// an instance into trigram bags and raw feature values. A scaling, fitted to the
// training rows alone, then lays those out as inputs:
//
//	rows 0 to buckets-1   trigrams of the word and of its context
//	the next rows         the word's features, standardised
//	the last row          a constant 1, the towers' bias

import (
	"math"
	"slices"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/internal/phrase"
)

// A sample is a measured instance.
type sample struct {
	context    vector
	target     term
	candidates []term
	labels     []float64
}

// A term is a measured word or phrase.
type term struct {
	trigrams vector
	features []float64
}

func measure(features []feature, in gold.Instance, candidates []string) (sample, error) {
	terms := make([]term, 1+len(candidates))
	for i, text := range slices.Concat([]string{in.Word()}, candidates) {
		keys := phrase.Words(text)
		terms[i] = term{bag(keys, wordLength), make([]float64, len(features))}
		for j, f := range features {
			var err error
			if terms[i].features[j], err = f.value(in, keys); err != nil {
				return sample{}, err
			}
		}
	}
	context := bag(phrase.Words(in.Sentence[:in.Start]+" "+in.Sentence[in.End:]), contextLength)
	return sample{context: context, target: terms[0], candidates: terms[1:]}, nil
}

// labelled measures a gold row and labels it as section 2.4 does: of three ranks,
// the best has 3/3 and the worst 1/3, and the word itself, if absent, joins with 0.
func labelled(features []feature, row gold.Row) (sample, error) {
	worst := 0
	for _, c := range row.Candidates {
		worst = max(worst, c.Rank)
	}
	var texts []string
	var labels []float64
	for _, c := range row.Candidates {
		texts = append(texts, c.Text)
		labels = append(labels, float64(worst+1-c.Rank)/float64(worst))
	}
	if !slices.ContainsFunc(texts, func(text string) bool { return gold.Key(text) == gold.Key(row.Word()) }) {
		texts, labels = append(texts, row.Word()), append(labels, 0)
	}
	s, err := measure(features, row.Instance, texts)
	s.labels = labels
	return s, err
}

// featureSpread is the standard deviation of a scaled feature. Chosen by
// cross-validation, in which anything from 0.1 to 1 does nearly as well.
const featureSpread = 0.3

// A scaling maps each feature x to (x - mean) × scale.
type scaling struct {
	mean, scale []float64
}

func fitScaling(samples []sample) scaling {
	var s scaling
	for j := range samples[0].target.features {
		var n, sum, squares float64
		for _, sample := range samples {
			for _, c := range sample.candidates {
				n, sum, squares = n+1, sum+c.features[j], squares+c.features[j]*c.features[j]
			}
		}
		mean, scale := sum/n, 0.0 // a constant feature is switched off
		if variance := squares/n - mean*mean; variance > 1e-9 {
			scale = featureSpread / math.Sqrt(variance)
		}
		s.mean, s.scale = append(s.mean, float64(float32(mean))), append(s.scale, float64(float32(scale)))
	}
	return s
}

// inputs returns the number of rows in a tower.
func (s scaling) inputs() int { return buckets + len(s.mean) + 1 }

func (s scaling) example(sample sample) example {
	ex := example{context: sample.context, target: s.vector(sample.target), labels: sample.labels}
	for _, c := range sample.candidates {
		ex.candidates = append(ex.candidates, s.vector(c))
	}
	return ex
}

func (s scaling) vector(p term) vector {
	x := append(make(vector, 0, len(p.trigrams)+len(p.features)+1), p.trigrams...)
	for j, value := range p.features {
		x = append(x, entry{buckets + j, (value - s.mean[j]) * s.scale[j]})
	}
	return append(x, entry{s.inputs() - 1, 1})
}
