package export

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/train/vectors"
)

func vectorsFile(set string) string {
	return map[string]string{Retrofitted: bundle.RetrofittedFile, Trained: bundle.TrainedVectorsFile, Outside: bundle.ResourceFile("resources.vectors")}[set]
}

// vectorsMetadata says whose vectors a file has, for which word2vec's formats have no room.
type vectorsMetadata struct {
	description
	Set     string `json:"set"`
	Program string `json:"lexmill_version"`
}

func (j *job) vectors(ctx context.Context) error {
	sets := slices.DeleteFunc(Sets(), func(set string) bool { return !j.from.Bundle.Has(vectorsFile(set)) })
	switch {
	case len(sets) == 0:
		return absent{"the bundle has no vectors; add them with lexmill train vectors"}
	case j.Set == "":
		j.Set = sets[0]
	case !slices.Contains(sets, j.Set):
		return absent{fmt.Sprintf("the bundle has no %s vectors, only %s ones", j.Set, strings.Join(sets, " and "))}
	}
	v, err := j.from.Bundle.Vectors(vectorsFile(j.Set))
	if err != nil {
		return err
	}
	j.note("vectors", "%s: %s words, %d dimensions", j.Set, summary.Number(v.Len()), v.Dim())
	if err := j.setMetadata(vectorsMetadata{description{tableFormat, j.What, v.Len(), v.Dim()}, j.Set, bundle.ProgramVersion()}); err != nil {
		return err
	}
	return writeWord2Vec(ctx, j.out, v, j.Format == Word2Vec)
}

// writeWord2Vec writes a line with the numbers of words and dimensions, then one for
// each word, commonest first. After the word and a space come its numbers: as
// little-endian float32, or as decimals that read back to the same.
func writeWord2Vec(ctx context.Context, w io.Writer, v *vectors.Vectors, inBinary bool) error {
	out := bufio.NewWriterSize(w, bufferSize)
	fmt.Fprintln(out, v.Len(), v.Dim())
	var line []byte
	respelt := map[string]bool{}
	for _, word := range v.Words() {
		if err := ctx.Err(); err != nil {
			return err
		}
		line = append(line[:0], word2VecKey(v, word, respelt)...)
		for i, x := range v.Vector(word) {
			if i == 0 || !inBinary {
				line = append(line, ' ')
			}
			if inBinary {
				line = binary.LittleEndian.AppendUint32(line, math.Float32bits(x))
			} else {
				line = strconv.AppendFloat(line, float64(x), 'g', -1, 32)
			}
		}
		line = append(line, '\n')
		if _, err := out.Write(line); err != nil {
			return err
		}
	}
	return out.Flush()
}

// word2VecKey spells a word without the white space that would end it. Like the
// phrases of word2vec itself it gets underscores, and more at its end for as long
// as another word has that spelling.
func word2VecKey(v *vectors.Vectors, word string, respelt map[string]bool) string {
	key := strings.Map(func(r rune) rune {
		if r <= ' ' {
			return '_'
		}
		return r
	}, word)
	if key == word {
		return word
	}
	for respelt[key] || v.Vector(key) != nil {
		key += "_"
	}
	respelt[key] = true
	return key
}
