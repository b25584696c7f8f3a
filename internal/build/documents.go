package build

import (
	"fmt"

	"github.com/dustin/go-humanize/english"

	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/store"
)

// isLumped reports whether a corpus has much text in so few documents that their
// number says little of a word. The more documents there are, the longer each may be:
// one is lumped from 2,000 words, ten from 200,000, and a hundred from 20 million.
func isLumped(info store.Info) bool {
	return info.Shard == nil && info.Documents > 0 && info.Words/info.Documents >= 2000*info.Documents
}

func describeLumped(info store.Info) string {
	return fmt.Sprintf("corpus %s has %s words in only %s, so no word's document frequency (DF) is above %d",
		info.Name, summary.Number(info.Words), english.Plural(int(info.Documents), "document", ""), info.Documents)
}

const howToSplit = `a plain text file is one document, so split it into a file for each text, or make a document of each line with --format lines (format = "lines" in a configuration)`
