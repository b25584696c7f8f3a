package config

import (
	"errors"
	"fmt"
	"strings"
)

// Refresh says when a scheduled build may be published, and how many to keep.
type Refresh struct {
	Keep int `toml:"keep"`

	// The most that a release may fall below the current one: documents and
	// tokens as a share of a corpus, and scores as a difference.
	MaxDocumentDrop float64 `toml:"max_document_drop"`
	MaxTokenDrop    float64 `toml:"max_token_drop"`
	MaxScoreDrop    float64 `toml:"max_score_drop"`

	// The floors, under which no release may score. One of 0 is none.
	MinCWIG           float64 `toml:"min_cwi_g"`
	MinCWIAUC         float64 `toml:"min_cwi_auc"`
	MinCWIPearson     float64 `toml:"min_cwi_pearson"`
	MinRankerAccuracy float64 `toml:"min_ranker_accuracy"`
	MinRankerTop1     float64 `toml:"min_ranker_top1"`
}

// defaultRefresh suits a wiki, which grows from one dump to the next. Its floors are
// a little above what guessing scores, so that they stop only a model that is broken.
func defaultRefresh() Refresh {
	return Refresh{
		Keep: 3, MaxDocumentDrop: 0.05, MaxTokenDrop: 0.05, MaxScoreDrop: 0.05,
		MinCWIG: 0.6, MinCWIAUC: 0.6, MinCWIPearson: 0.2, MinRankerAccuracy: 0.2, MinRankerTop1: 0.2,
	}
}

// A floor applies to the scores whose names begin and end so.
type floor struct {
	key, prefix, suffix string
	value               float64
}

func (r Refresh) floors() []floor {
	return []floor{
		{"min_cwi_g", "cwi.", ".g", r.MinCWIG},
		{"min_cwi_auc", "cwi.best.", ".auc", r.MinCWIAUC},
		{"min_cwi_pearson", "cwi.best.", ".pearson", r.MinCWIPearson},
		{"min_ranker_accuracy", "ranker.best.cv.", ".accuracy", r.MinRankerAccuracy}, // test sets differ too widely
		{"min_ranker_top1", "ranker.best.", ".top1", r.MinRankerTop1},
	}
}

// Floor returns the least that a score may be and the key that says so, or 0.
func (r Refresh) Floor(score string) (key string, least float64) {
	for _, f := range r.floors() {
		if strings.HasPrefix(score, f.prefix) && strings.HasSuffix(score, f.suffix) {
			return f.key, f.value
		}
	}
	return "", 0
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
	for _, f := range r.floors() {
		if !(f.value >= 0 && f.value <= 1) {
			return fmt.Errorf("refresh.%s is a score from 0 to 1, so that 60%% is 0.6; %v is not", f.key, f.value)
		}
	}
	return nil
}
