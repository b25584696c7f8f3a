package bundle

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/lexmill/lexmill/internal/staging"
	"github.com/lexmill/lexmill/store"
)

// Format is the version of a bundle's layout, of its manifest, and of its plain
// lists of fingerprints. Every other file that is read back carries a version of
// its own. Readers pass over fields and files that they do not know, so adding one
// does not raise it.
//
// Nor does a new tokeniser or extractor: a bundle opens whichever made it, and
// Verify warns of another tokeniser. A change that would make earlier releases give
// wrong answers from a new bundle must raise Format as well.
const Format = 1

// LemmaCredit is for the built-in table from which every lemma is derived.
const LemmaCredit = "lemmatization-lists, by Michal Měchura, under the Open Database License (ODbL) 1.0"

// InventedCredit is for the sample, and for the built-in training rows.
const InventedCredit = "Invented for lexmill and model-labelled, MIT"

// The files of a bundle.
const (
	ManifestFile    = staging.ManifestFile
	StoreFile       = "stats.db"
	MetricsFile     = "metrics.json"
	ReportFile      = "report.html"
	ExportsFolder   = "exports"
	RuleFile        = "cwi/rule.json"
	SimpleWordsFile = "cwi/simple-words.txt"
	FiguresFolder   = "cwi/figures/"
	DSSMFile        = "dssm/model.safetensors"
	TrainedOnFile   = "dssm/trained-on.txt"
)

// A Manifest says what a bundle was built from, and what it holds.
type Manifest struct {
	Format    int  `json:"lexmill_bundle_format"`
	Tokeniser int  `json:"tokeniser_version"`
	Extractor int  `json:"extractor_version"`
	Sample    bool `json:"sample,omitempty"` // built from invented data

	Program string `json:"lexmill_version"` // the release that last wrote it

	// Fingerprint is a digest of the configuration, the inputs and the program.
	// It is absent once a stage has been trained anew.
	Fingerprint string `json:"fingerprint,omitempty"`

	Configuration map[string]any `json:"configuration"` // by top-level key
	Inputs        []File         `json:"inputs"`
	Outputs       []File         `json:"outputs"`
}

// A File is an input or an output of a build.
type File struct {
	Path   string `json:"path"`          // with slashes, from the configuration or the bundle
	URL    string `json:"url,omitempty"` // of an input that was downloaded; Path is then its name
	Use    string `json:"use,omitempty"` // of an input: the key that named it, such as cwi.train
	Size   int64  `json:"size"`
	SHA256 string `json:"sha256"`
	Credit string `json:"credit"`

	// Checksum is the one that a store or a packed file carries; see vouch.go.
	Checksum string `json:"checksum,omitempty"`
}

const outputCredit = "Computed by lexmill from the inputs, whose terms may apply"

// errNotBundle means that a folder has no manifest of ours.
var errNotBundle = errors.New("not a lexmill bundle")

func readManifest(dir string) (Manifest, error) {
	var m Manifest
	path := filepath.Join(dir, ManifestFile)
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return m, fmt.Errorf("%s: %w: it has no %s", dir, errNotBundle, ManifestFile)
	}
	if err != nil {
		return m, err
	}
	// A newer manifest may not fit this struct, but its version still decodes.
	err = json.Unmarshal(data, &m)
	switch {
	case m.Format > Format:
		return m, fmt.Errorf("%s: %w: it has format %d, and this release reads up to %d", path, store.ErrNewer, m.Format, Format)
	case err != nil:
		return m, fmt.Errorf("%s: %w, or a damaged one: %w", path, errNotBundle, err)
	case m.Format < 1 || m.Configuration == nil:
		return m, fmt.Errorf("%s: %w: it lacks a format version or a configuration", path, errNotBundle)
	}
	return m, nil
}

// Digest returns a File with the size and digest of the file at path.
func Digest(ctx context.Context, path string) (File, error) {
	f, err := os.Open(path)
	if err != nil {
		return File{}, err
	}
	defer f.Close()
	defer context.AfterFunc(ctx, func() { f.Close() })()
	h := sha256.New()
	size, err := io.Copy(h, f)
	if ctx.Err() != nil {
		return File{}, ctx.Err()
	}
	return File{Size: size, SHA256: hex.EncodeToString(h.Sum(nil))}, err
}
