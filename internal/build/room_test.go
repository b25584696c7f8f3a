package build

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/stats"
)

func TestRoomIsRefusedOnlyWhenClearlyShort(t *testing.T) {
	for _, c := range []struct {
		free            int64
		ignore          string
		refused, warned bool
	}{{99, "", true, false}, {99, "1", false, true}, {100, "", false, true}, {200, "", false, false}} {
		t.Setenv(ignoreRoom, c.ignore)
		warned := false
		err := need{"work", 100, 200}.judge("dir", c.free, func(string) { warned = true })
		if (err != nil) != c.refused || warned != c.warned {
			t.Errorf("%+v: %v, and warned is %v", c, err, warned)
		}
	}
}

func TestRoomOfAFolderYetToBeMade(t *testing.T) {
	t.Setenv(ignoreRoom, "")
	dir, warn := t.TempDir(), func(msg string) { t.Error(msg) }
	path := filepath.Join(dir, "a", "b")
	if err := (need{"work", 1, 1}).check(path, warn); err != nil {
		t.Error(err)
	}
	if err := (need{"work", 1<<62 + 1, 0}).check(path, warn); err == nil || !strings.HasPrefix(err.Error(), dir+": no room") {
		t.Errorf("error is %v", err)
	}
}

// The peaks are those of docs/results.md.
func TestEstimatesSpanWhatWasMeasured(t *testing.T) {
	for _, c := range []struct {
		name       string
		size, peak float64
		ngrams     int
	}{
		{"generated.xml", 1e9, 68e6, 0},
		{"generated.xml", 10e9, 494e6, 0},
		{"corpora.jsonl.zst", 108e6, 775e6, 3},
		{"enwiki.xml.bz2", 26e9, 1.5e9, 0},
		{"enwiki.xml.bz2", 47e9, 37e9, 3},
	} {
		if n := estimate(stats.Job{NGrams: c.ngrams}, c.size*wordsPerByte(c.name)); float64(n.least) > c.peak/4 || float64(n.most) < c.peak {
			t.Errorf("%+v is estimated at %d to %d", c, n.least, n.most)
		}
	}
}
