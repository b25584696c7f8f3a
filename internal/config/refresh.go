package config

import (
	"errors"
	"fmt"
)

// Refresh says when a scheduled build may be published, and how many to keep.
type Refresh struct {
	Keep int `toml:"keep"`

	// The most that a release may fall below the current one: documents and
	// tokens as a share of a corpus, and scores as a difference.
	MaxDocumentDrop float64 `toml:"max_document_drop"`
	MaxTokenDrop    float64 `toml:"max_token_drop"`
	MaxScoreDrop    float64 `toml:"max_score_drop"`
}

// defaultRefresh suits a wiki, which grows from one dump to the next.
func defaultRefresh() Refresh {
	return Refresh{Keep: 3, MaxDocumentDrop: 0.05, MaxTokenDrop: 0.05, MaxScoreDrop: 0.05}
}

func (r Refresh) check() error {
	if r.Keep < 1 {
		return errors.New("refresh.keep must be 1 or more")
	}
	for _, drop := range []float64{r.MaxDocumentDrop, r.MaxTokenDrop, r.MaxScoreDrop} {
		if !(drop >= 0 && drop <= 1) {
			return fmt.Errorf("a drop in [refresh] is from 0 to 1, so that 5%% is 0.05; %v is not", drop)
		}
	}
	return nil
}
