package dssm

// A model's file is safetensors, with these F32 tensors for n features:
//
//	target.weight, substitute.weight   [buckets + n + 1, d], rows as in encode.go
//	feature.mean, feature.scale        [n]
//
// The metadata, all strings, gives format, version, the trigram scheme, the
// features' names and the SHA-256 of the tensors' bytes. The container has no
// checksum of its own, and a damaged weight would otherwise go unnoticed.

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/nlpodyssey/safetensors"
)

const (
	fileFormat  = "lexmill-dssm"
	fileVersion = 1
)

// Failures of Load that a caller may act on.
var (
	// ErrDamaged means that the file is not a model, or no longer a whole one.
	ErrDamaged = errors.New("not a lexmill DSSM, or a damaged one")
	// ErrNewer means that a later release of lexmill wrote the model.
	ErrNewer = errors.New("written by a newer lexmill")
)

// fixedMetadata is what every file of this version says.
func fixedMetadata() map[string]string {
	return map[string]string{
		"format":           fileFormat,
		"version":          strconv.Itoa(fileVersion),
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
	features := []uint64{uint64(len(m.features))}
	weights := []uint64{uint64(m.scaling.inputs()), hidden}
	return []tensor{
		{"feature.mean", features, m.scaling.mean},
		{"feature.scale", features, m.scaling.scale},
		{"substitute.weight", weights, m.net.substitute.w},
		{"target.weight", weights, m.net.target.w},
	}
}

// Save writes the model as safetensors. The same model gives the same bytes.
func (m *Model) Save(w io.Writer) error {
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
	names, err := json.Marshal(m.featureNames())
	if err != nil {
		return err
	}
	metadata := fixedMetadata()
	metadata["features"], metadata["sha256"] = string(names), hex.EncodeToString(sum.Sum(nil))
	return safetensors.SerializeToWriter(views, metadata, w)
}

// Load reads what Save wrote. res must hold the resources that the model was
// trained on.
func Load(data []byte, res Resources) (*Model, error) {
	headerSize, header, err := safetensors.ReadMetadata(data)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	body := data[8+headerSize:]
	names, err := checkMetadata(header.Metadata(), body)
	if err != nil {
		return nil, err
	}
	m := &Model{scaling: scaling{make([]float64, len(names)), make([]float64, len(names))}}
	if m.features, err = res.named(names); err != nil {
		return nil, err
	}
	m.net = newNetwork(m.scaling.inputs(), hidden)
	infos := header.Tensors()
	for _, t := range m.tensors() {
		info := infos[t.name]
		if info == nil || info.DType != safetensors.F32 || !slices.Equal(info.Shape, t.shape) || info.DataOffsets[1] > uint64(len(body)) {
			return nil, fmt.Errorf("%w: no F32 tensor %s of shape %v", ErrDamaged, t.name, t.shape)
		}
		for i := range t.values {
			v := float64(math.Float32frombits(binary.LittleEndian.Uint32(body[info.DataOffsets[0]:][4*i:])))
			if math.IsNaN(v) || math.IsInf(v, 0) {
				return nil, fmt.Errorf("%w: %s holds %v", ErrDamaged, t.name, v)
			}
			t.values[i] = v
		}
	}
	return m, nil
}

// checkMetadata returns the names of the file's features.
func checkMetadata(metadata map[string]string, body []byte) (names []string, err error) {
	if v, _ := strconv.Atoi(metadata["version"]); metadata["format"] == fileFormat && v > fileVersion {
		return nil, fmt.Errorf("%w: the DSSM has version %d, and this release reads %d", ErrNewer, v, fileVersion)
	}
	want, sum := fixedMetadata(), sha256.Sum256(body)
	for _, key := range slices.Sorted(maps.Keys(want)) {
		if metadata[key] != want[key] {
			return nil, fmt.Errorf("%w: its %s is %.40q, not %q", ErrDamaged, key, metadata[key], want[key])
		}
	}
	if metadata["sha256"] != hex.EncodeToString(sum[:]) {
		return nil, fmt.Errorf("%w: the weights do not match their checksum", ErrDamaged)
	}
	if json.Unmarshal([]byte(metadata["features"]), &names) != nil || len(names) == 0 {
		return nil, fmt.Errorf("%w: no list of features", ErrDamaged)
	}
	return names, nil
}
