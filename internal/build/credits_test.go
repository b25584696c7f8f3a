package build

import (
	"strings"
	"testing"
)

func TestCredits(t *testing.T) {
	const unknown = "Not stated (set credit in the configuration); licence unknown"
	for _, c := range []struct{ key, path, ending string }{
		{"corpora.simple.files", "corpora/simplewiki-2021-0.jsonl.zst", "Wikipedia's contributors, CC BY-SA"},
		{"corpora.x.files", "zh_min_nanwiki-latest-pages-articles.xml.bz2", "Wikipedia's contributors, CC BY-SA"},
		{"frequencies.a", "childes.txt", "for non-commercial use"},
		{"frequencies.a", "opensubtitles-50k.txt", "CC BY-SA 4.0"},
		{"frequencies.a", "tubelex-en.tsv.gz", "BSD-3-Clause"},
		{"lexicons.a", "ogden.txt", "Ogden; licence unknown"},
		{"lexicons.a", "word-complexity-lexicon.tsv", "MIT"},
		{"resources.vectors", "glove.6B.100d.txt", "PDDL"},
		{"resources.aligned", "kauchak-pairs.tsv.zst", "CC BY-SA"},
		{"cwi.train", "cwi_training_allannotations.txt.gz", "Specia and their annotators; licence unknown"},
		{"cwi.test", "WikiNews_Dev.tsv", "Yimam et al. and their annotators; licence unknown"},
		{"ranker.train", "lex.mturk.txt", "Kauchak and their annotators; licence unknown"},
		{"ranker.test", "BenchLS.txt", "BenchLS, by Paetzold and Specia; licence unknown"},
		{"ranker.test", "tsar2022_en_trial_gold.tsv", "CC BY-NC-SA"},

		// These only look like public data, or are under other terms.
		{"corpora.x.files", "companywiki-2026.xml", unknown},
		{"corpora.x.files", "gloves.txt", unknown},
		{"resources.vectors", "wiki-news-300d-1M.vec", unknown},
	} {
		if got := new(builder).credit(c.key, c.path); !strings.HasSuffix(got, c.ending) {
			t.Errorf("%s as %s is credited to %q", c.path, c.key, got)
		}
	}
}
