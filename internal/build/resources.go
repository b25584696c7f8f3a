package build

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/config"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/train/vectors"
	"github.com/lexmill/lexmill/train/wordlist"
	"github.com/lexmill/lexmill/train/wordnet"
)

// resourcePlanners returns the stage of outside resources, unless the build only counts.
func (b *builder) resourcePlanners() []planner {
	if b.config.CWI == nil && b.config.Ranker == nil && len(b.config.ResourceInputs()) == 0 {
		return nil
	}
	return []planner{planResources}
}

// planResources does all of its stage's work. The one way to check a resource is
// to convert it, and the result is better in the draft than in memory while the
// corpora are counted.
func planResources(ctx context.Context, b *builder) (stage, error) {
	c := b.config
	for section, settings := range resourceSections(c) {
		b.record(section, settings)
	}
	s := summary.New("outside resources")
	var absent []string
	for _, kind := range []struct {
		name    string
		present bool
		add     func(context.Context, *summary.Section) error
	}{
		{"frequency lists", len(c.Frequencies) > 0, b.addFrequencies},
		{"lexicons", len(c.Lexicons) > 0, b.addLexicons},
		{"WordNet", c.Resources.WordNet != nil, b.addWordNet},
		{"vectors", c.Resources.Vectors != nil, b.addVectors},
		{"aligned pairs", c.Resources.Aligned != nil, b.addAligned},
	} {
		if !kind.present {
			absent = append(absent, kind.name)
		} else if err := kind.add(ctx, s); err != nil {
			return stage{}, err
		}
	}
	if len(absent) > 0 {
		s.Add("absent", "%s; features that need them are left out", strings.Join(absent, ", "))
	}
	return stage{"pack resources", func(context.Context) (*summary.Section, error) { return s, nil }}, nil
}

func resourceSections(c *config.Config) map[string]any {
	return map[string]any{"frequencies": c.Frequencies, "lexicons": c.Lexicons, "resources": c.Resources}
}

func (b *builder) addFrequencies(ctx context.Context, s *summary.Section) error {
	for _, name := range slices.Sorted(maps.Keys(b.config.Frequencies)) {
		list := b.config.Frequencies[name]
		columns := wordlist.Columns{Word: list.Word, TF: list.TF, DF: list.DF}
		f, err := pack(ctx, b, "frequencies."+name, list.Input, columns.ReadFrequencies, bundle.FrequenciesFile(name))
		if err != nil {
			return err
		}
		var documents string
		if f.HasDF() {
			documents = fmt.Sprintf(" in %s documents", summary.Number(f.Total().DF))
		}
		s.Add("frequencies", "%s: %s words, %s uses%s", name, summary.Number(f.Len()), summary.Number(f.Total().TF), documents)
	}
	return nil
}

func (b *builder) addLexicons(ctx context.Context, s *summary.Section) error {
	for _, name := range slices.Sorted(maps.Keys(b.config.Lexicons)) {
		list := b.config.Lexicons[name]
		columns := wordlist.Columns{Word: list.Word, Rating: list.Rating}
		l, err := pack(ctx, b, "lexicons."+name, list.Input, columns.ReadLexicon, bundle.LexiconFile(name))
		if err != nil {
			return err
		}
		rated := "without"
		if l.Rated() {
			rated = "with"
		}
		s.Add("lexicon", "%s: %s words, %s ratings", name, summary.Number(l.Len()), rated)
	}
	return nil
}

func (b *builder) addVectors(ctx context.Context, s *summary.Section) error {
	v, err := pack(ctx, b, "resources.vectors", *b.config.Resources.Vectors, vectors.Read, bundle.VectorsFile)
	if err != nil {
		return err
	}
	var kept string
	if v.Full() {
		kept = ": the file's first, and as many as a bundle keeps"
	}
	s.Add("vectors", "%s words, %d dimensions%s", summary.Number(v.Len()), v.Dim(), kept)
	return nil
}

// pack reads the one file that an input names, and saves it as a file of the draft.
func pack[T interface{ Save(io.Writer) error }](ctx context.Context, b *builder, key string, in config.Input,
	read func(io.Reader, string, func(string)) (T, error), file string,
) (packed T, err error) {
	files, err := b.files(ctx, key, []config.Input{in})
	if err != nil {
		return packed, err
	}
	if len(files) > 1 {
		return packed, fmt.Errorf("%s takes one file, and %s stands for %d", key, in.Path, len(files))
	}
	if packed, err = input.Parse(files[0].Path, input.Options{Encoding: in.Encoding, Workers: b.Workers, Warn: b.Report.Warn}, read); err != nil {
		return packed, err
	}
	return packed, b.draft.Write(file, packed.Save)
}

func (b *builder) addWordNet(ctx context.Context, s *summary.Section) error {
	const key = "resources.wordnet"
	in := *b.config.Resources.WordNet
	in.Credit = cmp.Or(in.Credit, wordNetCredit) // the names of a folder's files do not tell
	found, err := b.config.Resolve(key, []config.Input{in})
	if err != nil {
		return err
	}
	if len(found) > 1 {
		return fmt.Errorf("%s takes one archive or folder, and %s matches %d", key, in.Path, len(found))
	}
	if _, err := b.files(ctx, key, []config.Input{in}); err != nil {
		return err
	}
	w, err := readWordNet(found[0].Path)
	if err != nil {
		return err
	}
	synsets, senses := w.Size()
	s.Add("WordNet", "%s synsets, %s senses", summary.Number(synsets), summary.Number(senses))
	return b.draft.Write(bundle.WordNetFile, w.Save)
}

// readWordNet reads a folder, or a zip or tar archive of one.
func readWordNet(path string) (w *wordnet.WordNet, err error) {
	info, statErr := os.Stat(path)
	switch z, zipErr := input.OpenZip(path, input.Options{}); {
	case statErr == nil && info.IsDir():
		w, err = wordnet.ReadFS(os.DirFS(path))
	case zipErr == nil:
		defer z.Close()
		w, err = wordnet.ReadFS(z.FS)
	case !errors.Is(zipErr, input.ErrNotZip):
		return nil, zipErr
	default:
		var f *input.File
		if f, err = input.Open(path, input.Options{}); err != nil {
			return nil, err
		}
		defer f.Close()
		w, err = wordnet.ReadTar(f.Unchecked())
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return w, nil
}

func (b *builder) addAligned(ctx context.Context, s *summary.Section) error {
	in := *b.config.Resources.Aligned
	_, err := b.files(ctx, "resources.aligned", []config.Input{in})
	s.Add("aligned", "%s", in.Name())
	return err
}
