package starter

import (
	"encoding/binary"
	"encoding/json"
	"errors"

	"github.com/lexmill/lexmill/internal/records"
	"github.com/lexmill/lexmill/internal/train/cwi"
	"github.com/lexmill/lexmill/store"
)

const blockSize = 512

// Encode returns the file of a starter model, with as many of the corpus's rare
// words as fit in MaxSize. source names the corpus, for the credit.
func Encode(thresholds cwi.Thresholds, corpus *store.Corpus, source string) ([]byte, error) {
	var words []store.Word
	for w, err := range corpus.Words() {
		if err != nil {
			return nil, err
		}
		words = append(words, w)
	}
	info := corpus.Info()
	h := header{
		Credit:    "Counted by lexmill from " + source + " (its contributors, CC BY-SA); thresholds chosen on SemEval-2016 Task 11 (Paetzold and Specia)",
		Tokeniser: info.Tokeniser, Thresholds: thresholds, Documents: info.Documents, Words: info.Words,
	}
	// Leaving out a word that is complex under both objectives changes no verdict.
	for h.LeastDF = 1; h.LeastDF <= min(thresholds.G, thresholds.F)+1; h.LeastDF++ {
		if data, err := encode(h, words); err != nil || len(data) <= MaxSize {
			return data, err
		}
	}
	return nil, errors.New("the simple words alone do not fit in a starter model")
}

func encode(h header, words []store.Word) ([]byte, error) {
	data, err := json.Marshal(h)
	data = append(data, '\n')
	var block records.Writer
	for i, w := range words {
		if w.DF >= h.LeastDF {
			block.Add([]byte(w.Word), w.TF, w.DF, w.Capitalised, w.Initial)
		}
		if n := len(block.Block); n >= blockSize || n > 0 && i == len(words)-1 {
			data = append(binary.AppendUvarint(data, uint64(n)), block.Block...)
			block.Reset()
		}
	}
	return data, err
}
