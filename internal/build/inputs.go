package build

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
)

// files returns the files that inputs stand for, and lists them in the manifest.
// key is where the configuration names them.
func (b *builder) files(ctx context.Context, key string, inputs []config.Input) ([]ingest.Source, error) {
	sources, listed, err := b.list(ctx, key, inputs)
	b.draft.Manifest.Inputs = append(b.draft.Manifest.Inputs, listed...)
	return sources, err
}

// list returns the files that inputs stand for, and the manifest's entry for each.
func (b *builder) list(ctx context.Context, key string, inputs []config.Input) (all []ingest.Source, listed []bundle.File, err error) {
	resolved, err := b.config.Resolve(key, inputs)
	if err != nil {
		return nil, nil, err
	}
	for _, in := range resolved {
		files, _, err := ingest.List([]ingest.Source{{Path: in.Path, Encoding: in.Encoding}})
		if err != nil {
			return nil, nil, err
		}
		for _, file := range files {
			f, err := b.identify(ctx, in, file.Path)
			if err != nil {
				return nil, nil, err
			}
			if in.SHA256 != "" && !strings.EqualFold(in.SHA256, f.SHA256) {
				return nil, nil, fmt.Errorf("%s: its SHA-256 is %s, but %s asks for %s", file.Path, f.SHA256, key, in.SHA256)
			}
			f.Path, f.Use, f.Credit = b.config.Relative(file.Path), key, cmp.Or(in.Credit, b.credit(file.Path))
			f.URL = in.URL
			listed = append(listed, f)
		}
		all = append(all, files...)
	}
	if len(all) > 0 {
		_, _, err = ingest.List(all) // which refuses a file that two inputs match
	}
	return all, listed, err
}

const (
	outputCredit    = "Computed by lexmill from the inputs, whose terms may apply"
	subtitlesCredit = "OpenSubtitles counts, from FrequencyWords, CC BY-SA 4.0"
	wordNetCredit   = "WordNet, by Princeton University, under the WordNet licence"
)

// knownSources credits public data by a part of its file's usual name.
var knownSources = []struct{ name, credit string }{
	{"cwi_t", "SemEval-2016 Task 11, by Paetzold and Specia and their annotators"},
	{"lex.mturk", "LexMTurk, by Horn, Manduca and Kauchak and their annotators"},
	{"benchls", "BenchLS, by Paetzold and Specia"},
	{"nnseval", "NNSeval, by Paetzold and Specia"},
	{"tsar2022", "TSAR-2022, by Saggion et al., CC BY-NC-SA"},
	{"childes", "AO-CHILDES, from TalkBank's CHILDES, for non-commercial use"},
	{"opensubtitles", subtitlesCredit},
	{"en_50k", subtitlesCredit},
	{"tubelex", "TUBELEX, BSD-3-Clause"},
	{"ogden", "Basic English, by Ogden"},
	{"word-complexity-lexicon", "The Word Complexity Lexicon, by Maddela and Xu and their annotators, MIT"},
	{"glove", "GloVe, by Pennington, Socher and Manning, PDDL"},
	{"kauchak", "Aligned sentences, by Kauchak, from Wikipedia's contributors, CC BY-SA"},
	{"wiki-", "Wikipedia's contributors, CC BY-SA"},
}

func (b *builder) credit(path string) string {
	if b.isSample {
		return "Invented for lexmill; its labels are model-labelled"
	}
	for _, known := range knownSources {
		if strings.Contains(strings.ToLower(filepath.Base(path)), known.name) {
			return known.credit
		}
	}
	return "Not stated; set credit in the configuration"
}
