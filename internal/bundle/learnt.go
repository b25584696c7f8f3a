package bundle

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/align"
	"github.com/lexmill/lexmill/train/lm"
	"github.com/lexmill/lexmill/train/substitute"
	"github.com/lexmill/lexmill/train/vectors"
)

// The files of the resources that a build learns from its corpora.
const (
	TrainedVectorsFile = "vectors/trained" + packedSuffix
	RetrofittedFile    = "vectors/retrofitted" + packedSuffix
	AlignmentsFile     = "align/words" + packedSuffix
	ExamplesFile       = "align/examples.jsonl.zst"
	GuardedFile        = "lm/guarded.txt"
)

// LanguageModelFile returns the file of a corpus's language model.
func LanguageModelFile(corpus string) string { return "lm/" + corpus + packedSuffix }

// RankerResources returns the bundle's Resources, and those learnt from its corpora.
func (b *Bundle) RankerResources() (substitute.Resources, error) {
	return b.rankerResources.get(b.readRankerResources)
}

func (b *Bundle) readRankerResources() (substitute.Resources, error) {
	set, err := b.Resources()
	if err != nil {
		return substitute.Resources{}, err
	}
	return addLearnt(set, b.files, b.Has)
}

// RankerResources is like a Bundle's, for the files written so far. The corpora
// are valid until release is called.
func (d *Draft) RankerResources() (_ substitute.Resources, release func(), err error) {
	set, release, err := d.Resources()
	if err != nil {
		return substitute.Resources{}, nil, err
	}
	res, err := addLearnt(set, folder{dir: d.area.New}, d.has)
	if err != nil {
		release()
	}
	return res, release, err
}

func (d *Draft) has(name string) bool {
	_, err := os.Stat(d.Path(name))
	return !errors.Is(err, fs.ErrNotExist)
}

// Guarded returns the fingerprints of the gold sentences whose near-duplicates
// were kept out of the draft's learnt resources.
func (d *Draft) Guarded() ([]string, error) {
	data, err := os.ReadFile(d.Path(GuardedFile))
	return strings.Fields(string(data)), err
}

// Examples returns the draft's sample of aligned sentences, if it has one.
func (d *Draft) Examples() ([]align.Example, error) {
	if !d.has(ExamplesFile) {
		return nil, nil
	}
	f, err := os.Open(d.Path(ExamplesFile))
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return align.ReadExamples(f)
}

// WriteLines adds or replaces a file of lines.
func (d *Draft) WriteLines(name string, lines []string) error {
	return d.Write(name, func(w io.Writer) error {
		_, err := io.WriteString(w, strings.Join(lines, "\n")+"\n")
		return err
	})
}

func addLearnt(set train.Resources, files folder, has func(name string) bool) (substitute.Resources, error) {
	res := substitute.Resources{Resources: set, LanguageModels: map[string]*lm.Model{}}
	l := &loader{files: files}
	var errs []error
	for corpus := range set.Corpora {
		if file := LanguageModelFile(corpus); has(file) {
			errs = append(errs, loadInto(l, file, lm.Load, func(m *lm.Model) { res.LanguageModels[corpus] = m }))
		}
	}
	for file, field := range map[string]**vectors.Vectors{TrainedVectorsFile: &res.Trained, RetrofittedFile: &res.Retrofitted} {
		if has(file) {
			errs = append(errs, loadInto(l, file, vectors.Load, func(v *vectors.Vectors) { *field = v }))
		}
	}
	if has(AlignmentsFile) {
		errs = append(errs, loadInto(l, AlignmentsFile, align.Load, func(m *align.Model) { res.Alignments = m }))
	}
	return res, errors.Join(errs...)
}
