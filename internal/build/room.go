package build

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/stats"
)

// A need is the disk space that some work takes.
type need struct {
	work        string
	least, most int64 // below the first it clearly cannot fit, and below the second it may not
}

// ignoreRoom names the variable that turns a refusal into a warning. A disk that
// compresses or grows, or an input with little prose, can defeat an estimate.
const ignoreRoom = "LEXMILL_IGNORE_ROOM"

// check compares n with the room at path, which need not exist yet. A disk that
// does not tell has the benefit of the doubt.
func (n need) check(path string, warn func(string)) error {
	for dir := path; ; dir = filepath.Dir(dir) {
		if free, ok := freeSpace(dir); ok {
			return n.judge(dir, free, warn)
		}
		if _, err := os.Stat(dir); err == nil || dir == filepath.Dir(dir) {
			return nil
		}
	}
}

func (n need) judge(dir string, free int64, warn func(string)) error {
	size := func(n int64) string { return humanize.Bytes(uint64(n)) }
	switch {
	case free < n.least && os.Getenv(ignoreRoom) == "":
		return fmt.Errorf("%s: no room on its disk: %s takes at least %s, and %s is free; to try anyway, set %s=1", dir, n.work, size(n.least), size(free), ignoreRoom)
	case free < n.most:
		warn(fmt.Sprintf("%s: its disk may fill up: %s may take %s, and %s is free", dir, n.work, size(n.most), size(free)))
	}
	return nil
}

// checkRoom refuses at the outset a build whose counts clearly cannot all fit.
// Doubts are left to each count, which knows the room that is left by then.
func (b *builder) checkRoom(counts []count) error {
	all := need{work: "counting"}
	for _, c := range counts {
		if _, err := os.Stat(c.job.Store); err != nil { // else it is cached, or will be replaced
			all.least += countingNeed(c.job, c.job.Sources).least
		}
	}
	return all.check(b.cache.dir, b.Report.Warn)
}

// The peak use of the disk by a count, in bytes for each word read, from the
// sizes in docs/results.md.
const (
	wordCost  = 0.7 // words and lemmas
	orderCost = 6.0 // each order of n-grams above the first
	textCost  = 2.5 // the token cache
)

// countingNeed estimates what a count takes, given the files that its sources stand
// for. The range is wide, since a file's size says little of its prose.
func countingNeed(job stats.Job, files []ingest.Source) need {
	var words float64
	for _, f := range files {
		if info, err := os.Stat(f.Path); err == nil && info.Mode().IsRegular() {
			words += float64(info.Size()) * wordsPerByte(f.Path)
		}
	}
	return estimate(job, words/float64(max(job.Read.Shard.Count, 1)))
}

func estimate(job stats.Job, words float64) need {
	cost := wordCost + orderCost*float64(max(job.NGrams-1, 0))
	if job.TokenCache != "" {
		cost += textCost
	}
	likely := int64(words * cost)
	return need{"counting " + job.Corpus, likely / 10, likely + likely/2}
}

// wordsPerByte judges a file by its name. A dump is mostly markup.
func wordsPerByte(path string) float64 {
	name := strings.ToLower(filepath.Base(path))
	dump := strings.Contains(name, ".xml")
	switch _, packed := input.CutCompression(name); {
	case dump && packed:
		return 0.115
	case dump:
		return 0.07
	case packed:
		return 0.57
	}
	return 0.16
}
