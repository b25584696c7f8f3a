package bundle

import (
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/lexmill/lexmill/train/substitute"
	"github.com/lexmill/lexmill/train/vectors"
	"github.com/lexmill/lexmill/train/wordlist"
	"github.com/lexmill/lexmill/train/wordnet"
)

// A Resource is a kind of outside data that a build packs into a bundle. All that is
// done with one follows from its declaration here. Besides, it needs a field of
// config.Resources to be named by, and one of train.Resources to be loaded into.
type Resource struct {
	// Key is where a configuration names it. One with no dot is a table, with any
	// number of them by name.
	Key   string
	Title string // in a list of what is absent
	Label string // of its line in a build's summary
	Loss  string // what follows from doing without it, if that is more than fewer features

	// Pack reads what the user gave. It returns what writes the bundle's file, and
	// the line of the summary. Without it, only the stage that names Key reads it.
	Pack    func(Given) (save func(io.Writer) error, summary string, err error)
	Archive bool // it comes as a folder, or a zip or tar archive of one

	load loader
}

// A Given is a user's file of a resource, as a build has opened it.
type Given struct {
	io.Reader       // its text, or a tar archive
	Files     fs.FS // in place of that, a folder or a zip archive

	Name     string // for messages
	Warn     func(string)
	Settings map[string]string // the other keys of its table
}

// Resources returns every kind of resource, in the order that they are packed.
func Resources() []Resource {
	return []Resource{{
		Key: "frequencies", Title: "frequency lists", Label: "frequencies",
		Pack: packFrequencies,
		load: into(wordlist.LoadFrequencies, func(r *substitute.Resources, name string, f *wordlist.Frequencies) { r.Frequencies[name] = f }),
	}, {
		Key: "lexicons", Title: "lexicons", Label: "lexicon",
		Pack: packLexicon,
		load: into(wordlist.LoadLexicon, func(r *substitute.Resources, name string, l *wordlist.Lexicon) { r.Lexicons[name] = l }),
	}, {
		Key: "resources.wordnet", Title: "WordNet", Label: "WordNet",
		Loss: "simplify then cannot check meanings, and changes almost nothing",
		Pack: packWordNet, Archive: true,
		load: into(wordnet.Load, func(r *substitute.Resources, _ string, w *wordnet.WordNet) { r.WordNet = w }),
	}, {
		Key: "resources.vectors", Title: "outside vectors", Label: "vectors",
		Loss: "simplify and rank then choose substitutes less well",
		Pack: packVectors,
		load: into(vectors.Load, func(r *substitute.Resources, _ string, v *vectors.Vectors) { r.Vectors = v }),
	}, {
		Key: "resources.aligned", Title: "aligned pairs", Label: "aligned",
	}}
}

// ResourceFile returns the file of the resource that a key names, such as
// "resources.vectors" or "lexicons.ogden".
func ResourceFile(key string) string {
	return "resources/" + strings.Replace(strings.TrimPrefix(key, "resources."), ".", "/", 1) + packedSuffix
}

// IsTable reports whether a bundle may have several of the kind, by name.
func (r Resource) IsTable() bool { return !strings.Contains(r.Key, ".") }

// Files returns the pattern of the kind's files.
func (r Resource) Files() string {
	if r.IsTable() {
		return ResourceFile(r.Key + ".*")
	}
	return ResourceFile(r.Key)
}

func packFrequencies(g Given) (func(io.Writer) error, string, error) {
	f, err := wordlist.Columns{Word: g.Settings["word"], TF: g.Settings["tf"], DF: g.Settings["df"]}.ReadFrequencies(g.Reader, g.Name, g.Warn)
	if err != nil {
		return nil, "", err
	}
	summary := fmt.Sprintf("%s words, %s uses", number(f.Len()), number(f.Total().TF))
	if f.HasDF() {
		summary += fmt.Sprintf(" in %s documents", number(f.Total().DF))
	}
	return f.Save, summary, nil
}

func packLexicon(g Given) (func(io.Writer) error, string, error) {
	l, err := wordlist.Columns{Word: g.Settings["word"], Rating: g.Settings["rating"]}.ReadLexicon(g.Reader, g.Name, g.Warn)
	if err != nil {
		return nil, "", err
	}
	rated := "without"
	if l.Rated() {
		rated = "with"
	}
	return l.Save, fmt.Sprintf("%s words, %s ratings", number(l.Len()), rated), nil
}

func packWordNet(g Given) (_ func(io.Writer) error, _ string, err error) {
	var w *wordnet.WordNet
	if g.Files != nil {
		w, err = wordnet.ReadFS(g.Files)
	} else {
		w, err = wordnet.ReadTar(g.Reader)
	}
	if err != nil {
		return nil, "", fmt.Errorf("%s: %w", g.Name, err)
	}
	synsets, senses := w.Size()
	return w.Save, fmt.Sprintf("%s synsets, %s senses", number(synsets), number(senses)), nil
}

func packVectors(g Given) (func(io.Writer) error, string, error) {
	v, err := vectors.Read(g.Reader, g.Name, g.Warn)
	if err != nil {
		return nil, "", err
	}
	summary := fmt.Sprintf("%s words, %d dimensions", number(v.Len()), v.Dim())
	if v.Full() {
		summary += ": the file's first, and as many as a bundle keeps"
	}
	return v.Save, summary, nil
}

func number[N int | uint64](n N) string { return humanize.Comma(int64(n)) }
