package bundle

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/train/resource"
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
func (b *Bundle) Resources() (resource.Set, error) { return b.resources.get(b.readResources) }

func (b *Bundle) readResources() (resource.Set, error) {
	var names []string
	for _, f := range b.Manifest.Outputs {
		names = append(names, f.Path)
	}
	return loadResources(b.Store, b.Dir, names)
}

// Resources is like a Bundle's, for the files written so far. The corpora are
// valid until release is called.
func (d *Draft) Resources() (_ resource.Set, release func(), err error) {
	names, err := d.Files()
	if err != nil {
		return resource.Set{}, nil, err
	}
	s, err := store.Open(d.Path(StoreFile))
	if err != nil {
		return resource.Set{}, nil, err
	}
	set, err := loadResources(s, d.area.New, names)
	if err != nil {
		return set, nil, errors.Join(err, s.Close())
	}
	return set, func() { s.Close() }, nil
}

// loadResources loads those of the named files that are resources, all at once.
func loadResources(s *store.Store, dir string, names []string) (resource.Set, error) {
	l := loader{dir: dir, set: resource.Set{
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
		return resource.Set{}, err
	}
	return l.set, nil
}

// Corpora returns the corpora of Resources, without reading the rest.
func (b *Bundle) Corpora() map[string]*store.Corpus { return englishCorpora(b.Store) }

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
	dir string
	mu  sync.Mutex // of set
	set resource.Set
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
	path := filepath.Join(l.dir, filepath.FromSlash(file))
	data, err := readLarge(path)
	if err != nil {
		return err
	}
	loaded, err := load(data)
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	put(loaded)
	return nil
}

// readLarge is os.ReadFile into huge pages. A mapping would be quicker still, but
// the words that a resource hands out point into it, and may outlive the bundle.
func readLarge(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return nil, err
	}
	data := make([]byte, info.Size())
	askForHugePages(data)
	_, err = io.ReadFull(f, data)
	return data, err
}
