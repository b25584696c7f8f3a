package export

import (
	"io"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/onnx"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/dssm"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/rank"
)

// A Record holds an exported model's inputs for one word, and the outputs that
// lexmill itself computes.
type Record struct {
	Word       string      `json:"word"`
	Start      int         `json:"start"` // byte offsets
	End        int         `json:"end"`
	Candidates []string    `json:"candidates,omitzero"` // of a ranker, in the order of its rows
	Tokens     dssm.Tokens `json:"tokens,omitzero"`     // of the DSSM
	onnx.Run
	Model string `json:"model_sha256"` // see modelDigest
}

// A Recorder works out a model's records. It is not safe for concurrent use.
type Recorder struct {
	ranks  bool // the model is a ranker, which takes candidates
	digest string
	fill   func(r *Record, in gold.Instance, candidates []string) error
	marker cwi.Marker
}

// ModelNames returns those that NewRecorder accepts.
func ModelNames() []string { return []string{"cwi", "best", "rule", "dssm", "ranker"} }

// NewRecorder returns the recorder of a model, which is valid until the bundle is
// closed. The names "" and "cwi" mean its best model of complex words.
func NewRecorder(b *bundle.Bundle, model string) (_ *Recorder, err error) {
	if model == "cwi" {
		model = ""
	}
	r := &Recorder{digest: modelDigest(b, model)}
	switch model {
	case "dssm":
		var m *dssm.Model
		m, err = b.DSSM()
		r.ranks, r.fill = true, func(r *Record, in gold.Instance, candidates []string) error {
			l, run, err := m.Run(in, candidates)
			r.Candidates, r.Tokens, r.Run = l.Candidates, l.Tokens(), run
			return err
		}
	case "ranker":
		var m *rank.Best
		m, err = b.BestRanker()
		r.ranks, r.fill = true, func(r *Record, in gold.Instance, candidates []string) (err error) {
			r.Candidates, r.Run, err = m.Run(in, candidates)
			return err
		}
	default:
		var m cwi.Portable
		m, err = portable(b, model)
		r.fill = func(r *Record, in gold.Instance, _ []string) (err error) {
			r.Run, err = cwi.Run(m, in)
			return err
		}
	}
	if err != nil {
		return nil, err
	}
	simple, err := b.Store.Corpus(train.SimpleCorpus)
	r.marker = cwi.Marker{Model: everyWord{}, Counts: simple}
	return r, err
}

// ReadRows reads instances, and for a ranker any candidates that follow them.
func (r *Recorder) ReadRows(text io.Reader, name string, warn func(string)) ([]gold.Row, error) {
	if r.ranks {
		return gold.ReadCandidates(text, name, warn)
	}
	instances, err := gold.ReadInstances(text, name, warn)
	rows := make([]gold.Row, len(instances))
	for i, in := range instances {
		rows[i].Instance = in
	}
	return rows, err
}

// Record returns an instance's record. A ranker that is given no candidates
// generates them.
func (r *Recorder) Record(in gold.Instance, candidates []string) (Record, error) {
	record := Record{Word: in.Word(), Start: in.Start, End: in.End, Model: r.digest}
	err := r.fill(&record, in, candidates)
	return record, err
}

// RecordText calls emit with the record of each word of a text that could be marked
// as complex, which leaves out names, numbers and punctuation.
func (r *Recorder) RecordText(text []byte, emit func(Record) error) error {
	const reach = 40 // tokens on each side: more than a ranker has use for
	marks, err := r.marker.Mark(text)
	if err != nil {
		return err
	}
	for scanner := r.marker.Read(text); len(marks) > 0 && scanner.Scan(); {
		tokens := scanner.Sentence()
		for i, t := range tokens {
			if len(marks) == 0 || marks[0].Start != t.Start {
				continue
			}
			from, to := tokens[max(i-reach, 0)].Start, tokens[min(i+reach, len(tokens)-1)].End
			sentence := string(text[from:t.Start]) + string(t.Text) + string(text[t.End:to])
			record, err := r.Record(gold.Instance{Sentence: sentence, Start: t.Start - from, End: t.Start - from + len(t.Text)}, nil)
			if err != nil {
				return err
			}
			record.Word, record.Start, record.End, marks = marks[0].Word, t.Start, t.End, marks[1:]
			if err := emit(record); err != nil {
				return err
			}
		}
	}
	return nil
}

// everyWord is the model that finds all words complex.
type everyWord struct{}

func (everyWord) Predict(gold.Instance, cwi.Objective) (cwi.Prediction, error) {
	return cwi.Prediction{Complex: true}, nil
}
