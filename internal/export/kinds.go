package export

import "slices"

// What can be exported.
const (
	Counts   = "counts"
	Features = "features"
	CWI      = "cwi"
	DSSM     = "dssm"
	Ranker   = "ranker"
	Vectors  = "vectors"
	LM       = "lm"
)

// The formats.
const (
	TSV          = "tsv"
	CSV          = "csv"
	JSONL        = "jsonl"
	Parquet      = "parquet"
	ONNX         = "onnx"
	Safetensors  = "safetensors"
	Word2Vec     = "word2vec"
	Word2VecText = "word2vec-text"
	ARPA         = "arpa"
)

// The sets of vectors that a bundle may have.
const (
	Retrofitted = "retrofitted"
	Trained     = "trained"
	Outside     = "outside"
)

// Sets returns the sets of vectors. The first that a bundle has is its default.
func Sets() []string { return []string{Retrofitted, Trained, Outside} }

// Models returns the names of the models of complex words.
func Models() []string { return []string{"best", "rule"} }

// A Kind is something that can be exported.
type Kind struct {
	Name    string
	Formats []string // the default first
	Options []string // the keys that apply to it, besides what, format and out
	Counted bool     // a store is enough; the others need a bundle
}

// Kinds returns all that can be exported.
func Kinds() []Kind {
	tables := []string{TSV, CSV, JSONL, Parquet}
	return []Kind{
		{Counts, tables, []string{"corpus", "ngrams", "top", "min_df", "bom", "exact"}, true},
		{Features, tables, []string{"corpus", "model", "top", "min_df", "bom", "exact"}, false},
		{CWI, []string{ONNX}, []string{"model"}, false},
		{DSSM, []string{ONNX, Safetensors}, nil, false},
		{Ranker, []string{ONNX}, nil, false},
		{Vectors, []string{Word2Vec, Word2VecText}, []string{"set"}, false},
		{LM, []string{ARPA}, []string{"corpus"}, true},
	}
}

// Takes reports whether an option applies to the kind.
func (k Kind) Takes(option string) bool { return slices.Contains(k.Options, option) }

// A format says how its files are named.
type format struct {
	name   string
	binary bool
	own    []string // extensions that no other format has
	shared []string // extensions that suggest it, but have other uses
}

func formats() []format {
	return []format{
		{TSV, false, []string{".tsv"}, []string{".txt"}},
		{CSV, false, []string{".csv"}, nil},
		{JSONL, false, []string{".jsonl", ".ndjson"}, []string{".json"}},
		{Parquet, true, []string{".parquet", ".pq"}, nil},
		{ONNX, true, []string{".onnx"}, nil},
		{Safetensors, true, []string{".safetensors"}, nil},
		{Word2Vec, true, nil, []string{".bin"}},
		{Word2VecText, false, nil, []string{".vec", ".txt"}},
		{ARPA, false, []string{".arpa"}, nil},
	}
}

func formatNamed(name string) format {
	all := formats()
	return all[slices.IndexFunc(all, func(f format) bool { return f.name == name })]
}

// extensions returns all that suit the format, the usual one first.
func (f format) extensions() []string { return slices.Concat(f.own, f.shared) }
