package bundle

import (
	"errors"
	"path/filepath"
	"strings"
	"sync"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/vectors"
	"github.com/lexmill/lexmill/train/wordlist"
	"github.com/lexmill/lexmill/train/wordnet"
)

// The files of a bundle's outside resources.
const (
	WordNetFile = "resources/wordnet" + packedSuffix
	VectorsFile = "resources/vectors" + packedSuffix

	frequenciesFolder = "resources/frequencies/"
	lexiconsFolder    = "resources/lexicons/"
	packedSuffix      = ".bin"
)

// FrequenciesFile returns the file of a frequency list.
func FrequenciesFile(name string) string { return frequenciesFolder + name + packedSuffix }

// LexiconFile returns the file of a lexicon.
func LexiconFile(name string) string { return lexiconsFolder + name + packedSuffix }

// Resources returns all that the bundle offers to a model's features. Callers
// share its maps. The corpora are valid until the bundle is closed.
func (b *Bundle) Resources() (train.Resources, error) { return b.resources.get(b.readResources) }

func (b *Bundle) readResources() (train.Resources, error) {
	var names []string
	for _, f := range b.Manifest.Outputs {
		names = append(names, f.Path)
	}
	return loadResources(b.Store, b.files, names)
}

// Resources is like a Bundle's, for the files written so far. The corpora are
// valid until release is called.
func (d *Draft) Resources() (_ train.Resources, release func(), err error) {
	names, err := d.Files()
	if err != nil {
		return train.Resources{}, nil, err
	}
	s, err := store.Open(d.Path(StoreFile))
	if err != nil {
		return train.Resources{}, nil, err
	}
	set, err := loadResources(s, folder{dir: d.area.New}, names)
	if err != nil {
		return set, nil, errors.Join(err, s.Close())
	}
	return set, func() { s.Close() }, nil
}

// loadResources loads those of the named files that are resources, all at once.
func loadResources(s *store.Store, files folder, names []string) (train.Resources, error) {
	l := loader{files: files, set: train.Resources{
		Corpora:     englishCorpora(s),
		Frequencies: map[string]*wordlist.Frequencies{},
		Lexicons:    map[string]*wordlist.Lexicon{},
	}}
	errs := make([]error, len(names))
	var wg sync.WaitGroup
	for i, file := range names {
		wg.Go(func() { errs[i] = l.load(file) })
	}
	wg.Wait()
	if err := errors.Join(errs...); err != nil {
		return train.Resources{}, err
	}
	return l.set, nil
}

func englishCorpora(s *store.Store) map[string]*store.Corpus {
	corpora := map[string]*store.Corpus{}
	for _, c := range s.Corpora() {
		if info := c.Info(); info.Lemmas {
			corpora[info.Name] = c
		}
	}
	return corpora
}

type loader struct {
	files folder
	mu    sync.Mutex // of set
	set   train.Resources
}

func (l *loader) load(file string) error {
	switch name := strings.TrimSuffix(filepath.Base(file), packedSuffix); file {
	case WordNetFile:
		return loadInto(l, file, wordnet.Load, func(w *wordnet.WordNet) { l.set.WordNet = w })
	case VectorsFile:
		return loadInto(l, file, vectors.Load, func(v *vectors.Vectors) { l.set.Vectors = v })
	case FrequenciesFile(name):
		return loadInto(l, file, wordlist.LoadFrequencies, func(f *wordlist.Frequencies) { l.set.Frequencies[name] = f })
	case LexiconFile(name):
		return loadInto(l, file, wordlist.LoadLexicon, func(x *wordlist.Lexicon) { l.set.Lexicons[name] = x })
	}
	return nil
}

func loadInto[T any](l *loader, file string, load func([]byte) (T, error), put func(T)) error {
	loaded, err := parseFile(l.files, file, load)
	if err != nil {
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	put(loaded)
	return nil
}
