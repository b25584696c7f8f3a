package release

import (
	"slices"
	"testing"

	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/store"
)

func TestFalls(t *testing.T) {
	of := func(documents, tokens uint64, g float64) measures {
		return measures{map[string]store.Info{"c": {Documents: documents, Tokens: tokens}}, map[string]float64{"g": g}}
	}
	limits := config.Refresh{MaxDocumentDrop: 0.05, MaxTokenDrop: 0.1, MaxScoreDrop: 0.02}
	for name, c := range map[string]struct {
		before, now measures
		want        []string
	}{
		"first release":    {measures{}, of(1, 1, 0), nil},
		"growth":           {of(100, 1000, .7), of(200, 2000, .8), nil},
		"exactly at limit": {of(100, 1000, .7), of(95, 900, .68), nil},
		"corpus removed":   {of(100, 1000, .7), measures{}, nil},
		"empty":            {measures{}, of(0, 0, 0), []string{"corpus c is empty"}},
		"past each limit": {of(100, 1000, .7), of(94, 899, .679), []string{
			"the documents of corpus c fell by 6.0%, from 100 to 94 (limit 5%)",
			"the tokens of corpus c fell by 10.1%, from 1,000 to 899 (limit 10%)",
			"g fell from 0.700 to 0.679 (limit 0.02)",
		}},
	} {
		if got := falls(c.before, c.now, limits); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
