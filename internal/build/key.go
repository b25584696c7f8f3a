package build

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"maps"
	"slices"
)

// A cacheKey holds what a result depends on. Each name completes the sentence
// "… changed", and each value is a digest.
type cacheKey map[string]string

// newKey returns a key with what every result depends on.
func (b *builder) newKey() cacheKey { return cacheKey{"the program": b.program} }

// keyOf returns the key of a stage: the counts, and all that its job is shown of the
// configuration and of the files that this names. Earlier stages' files follow from those.
func (b *builder) keyOf(ctx context.Context, s *stage) (cacheKey, error) {
	key, view := b.newKey(), s.view(b.config)
	for name, counts := range b.counted {
		key["corpus "+name] = digest(counts)
	}
	for _, table := range tablesOf(s.keys()) {
		key["the setting of "+table] = digest(view.Table(table))
	}
	for use, inputs := range view.Inputs() {
		files, err := b.files(ctx, use, inputs)
		if err != nil {
			return nil, err
		}
		for _, f := range files {
			key[f.Path] = f.SHA256
		}
	}
	return key, nil
}

// differences returns the names under which two keys differ.
func (k cacheKey) differences(other cacheKey) []string {
	both := cacheKey{}
	maps.Copy(both, k)
	maps.Copy(both, other)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(both)), func(name string) bool { return k[name] == other[name] })
}

// fingerprint returns a digest of all that the bundle would depend on. It reads
// only those inputs that have been touched since the last build.
func (b *builder) fingerprint(ctx context.Context) (string, error) {
	all := []any{b.program, b.config}
	for key, inputs := range b.config.Inputs() {
		files, err := b.files(ctx, key, inputs)
		if err != nil {
			return "", err
		}
		all = append(all, files)
	}
	return digest(all), b.digests.save()
}

// digest stands for a value in a key.
func digest(v any) string {
	h := sha256.New()
	if err := json.NewEncoder(h).Encode(v); err != nil {
		panic(err) // keys are made of plain values
	}
	return hex.EncodeToString(h.Sum(nil))
}
