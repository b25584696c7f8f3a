package dssm

// A model's file is safetensors, with these F32 tensors for n features:
//
//	target.weight, substitute.weight   [rows, d], as towers.go lays them out
//	feature.mean, feature.scale        [n]
//
// The metadata, all strings, gives format, version, the trigram scheme and
// window, d, the features' names and the SHA-256 of the tensors' bytes. The container has no
// checksum of its own, and a damaged weight would otherwise go unnoticed.

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/nlpodyssey/safetensors"

	"github.com/lexmill/lexmill/train/internal/modelfile"
	"github.com/lexmill/lexmill/train/substitute"
)

var file = modelfile.Format{Name: "lexmill-dssm", Version: 1, Noun: "DSSM"}

const maxHidden = 1 << 12

// fixedMetadata is what every file says.
func fixedMetadata() map[string]string {
	return map[string]string{
		"trigram.hash":     trigramScheme,
		"trigram.buckets":  strconv.Itoa(buckets),
		"trigram.boundary": boundary,
		"trigram.word":     fmt.Sprint(wordLength),
		"trigram.context":  fmt.Sprint(contextLength),
	}
}

// A tensor names a part of a model, and shares its memory.
type tensor struct {
	name   string
	shape  []uint64
	values []float64
}

// tensors lists the model's parts in the order of the file.
func (m *Model) tensors() []tensor {
	features := []uint64{uint64(m.net.features)}
	weights := []uint64{uint64(m.net.rows()), uint64(m.net.hidden)}
	return []tensor{
		{"feature.mean", features, m.encoder.scaler.Mean},
		{"feature.scale", features, m.encoder.scaler.Factor},
		{"substitute.weight", weights, m.net.substitute.Values},
		{"target.weight", weights, m.net.target.Values},
	}
}

// Save writes the model as safetensors. The same model gives the same bytes.
func (m *Model) Save(w io.Writer) error { return m.save(w, map[string]string{}) }

// save adds the file's own metadata to what it is given.
func (m *Model) save(w io.Writer, metadata map[string]string) error {
	views, sum := map[string]safetensors.TensorView{}, sha256.New()
	for _, t := range m.tensors() {
		data := make([]byte, 0, 4*len(t.values))
		for _, v := range t.values {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(v)))
		}
		sum.Write(data)
		var err error
		if views[t.name], err = safetensors.NewTensorView(safetensors.F32, t.shape, data); err != nil {
			return err
		}
	}
	names, err := json.Marshal(m.Features())
	if err != nil {
		return err
	}
	maps.Copy(metadata, fixedMetadata())
	metadata["format"], metadata["version"] = file.Name, strconv.Itoa(file.Version)
	metadata["features"], metadata["sha256"] = string(names), hex.EncodeToString(sum.Sum(nil))
	metadata["trigram.window"], metadata["hidden"] = strconv.Itoa(int(m.net.window)), strconv.Itoa(m.net.hidden)
	return safetensors.SerializeToWriter(views, metadata, w)
}

// SaveExplained is Save with more metadata: about, and all that another program
// must know to compute the model's scores.
func (m *Model) SaveExplained(w io.Writer, about map[string]string) error {
	relative, err := json.Marshal(m.encoder.relative)
	if err != nil {
		return err
	}
	metadata := map[string]string{
		"feature.relative": string(relative),
		"explain.features": "x = (the term's features - feature.relative * the word's features - feature.mean) * feature.scale",
		"explain.trigrams": "put trigram.boundary on both sides of each token; take every run of 3 code points; " +
			"its bucket is the 32-bit FNV-1a hash of its UTF-8, modulo trigram.buckets; " +
			"bag(tokens, n) is the count of each bucket, scaled to Euclidean length n, or zeros",
		"explain.rows": "each tower's weight is, from the top: trigram.window blocks B0, B1... of trigram.buckets rows; " +
			"F, a row for each feature; the bias b; and, if trigram.window is 3, A, of hidden rows",
		"explain.letters": map[Letters]string{
			NoLetters: "letters = 0",
			Bag:       "letters = (bag(term, trigram.word) + bag(tokens before and after, trigram.context)) B0",
			Convolution: "s = 2 zero bags, bag(token, trigram.context) for each token before, bag(term, trigram.word), " +
				"bag(token, trigram.context) for each token after, 2 zero bags; letters = tanh(max over t of (s[t] B0 + s[t+1] B1 + s[t+2] B2)) A",
		}[m.net.window],
		"explain.score": "a tower gives tanh(letters + x F + b) for a term; " +
			"the score is the cosine of target's for the word and substitute's for the candidate",
	}
	maps.Copy(metadata, about)
	return m.save(w, metadata)
}

// Load reads what Save wrote. The generator must have the resources that the model
// was trained on.
func Load(data []byte, g *substitute.Generator) (*Model, error) {
	headerSize, header, err := safetensors.ReadMetadata(data)
	if err != nil {
		return nil, file.Damaged("%w", err)
	}
	body := data[8+headerSize:]
	names, err := checkMetadata(header.Metadata(), body)
	if err != nil {
		return nil, err
	}
	s, err := readShape(header.Metadata(), len(names), len(body))
	if err != nil {
		return nil, err
	}
	columns, err := file.Columns(names, g.Names())
	if err != nil {
		return nil, err
	}
	m := &Model{g, encoder{s.window, NewScaling(g.Names(), columns, nil)}, s.zeros()}
	infos := header.Tensors()
	for _, t := range m.tensors() {
		info := infos[t.name]
		if info == nil || info.DType != safetensors.F32 || !slices.Equal(info.Shape, t.shape) || info.DataOffsets[1] > uint64(len(body)) {
			return nil, file.Damaged("no F32 tensor %s of shape %v", t.name, t.shape)
		}
		for i := range t.values {
			v := float64(math.Float32frombits(binary.LittleEndian.Uint32(body[info.DataOffsets[0]:][4*i:])))
			if math.IsNaN(v) || math.IsInf(v, 0) {
				return nil, file.Damaged("%s holds %v", t.name, v)
			}
			t.values[i] = v
		}
	}
	return m, nil
}

// checkMetadata returns the names of the file's features.
func checkMetadata(metadata map[string]string, body []byte) (names []string, err error) {
	version, _ := strconv.Atoi(metadata["version"])
	if err := file.Check(modelfile.Header{Format: metadata["format"], Version: version}); err != nil {
		return nil, err
	}
	want, sum := fixedMetadata(), sha256.Sum256(body)
	for _, key := range slices.Sorted(maps.Keys(want)) {
		if metadata[key] != want[key] {
			return nil, file.Damaged("its %s is %.40q, not %q", key, metadata[key], want[key])
		}
	}
	if metadata["sha256"] != hex.EncodeToString(sum[:]) {
		return nil, file.Damaged("the weights do not match their checksum")
	}
	if json.Unmarshal([]byte(metadata["features"]), &names) != nil || len(names) == 0 {
		return nil, file.Damaged("no list of features")
	}
	return names, nil
}

// readShape returns the shape of the towers, if a body of so many bytes holds them.
func readShape(metadata map[string]string, features, size int) (shape, error) {
	window, err := strconv.Atoi(metadata["trigram.window"])
	hidden, _ := strconv.Atoi(metadata["hidden"])
	s := shape{Letters(window), buckets, features, hidden}
	known := err == nil && slices.Contains([]Letters{NoLetters, Bag, Convolution}, s.window)
	if !known || hidden < 1 || hidden > maxHidden || size != 2*4*(s.rows()*hidden+features) {
		return s, file.Damaged("its window and number of units do not fit its tensors")
	}
	return s, nil
}

// Features returns the names of the features that the model takes.
func (m *Model) Features() []string { return slices.Clone(m.encoder.names) }
