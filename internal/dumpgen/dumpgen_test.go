package dumpgen

import (
	"bytes"
	"crypto/sha256"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/testenv"
)

func generate(t *testing.T, seed uint64, size int64) ([]byte, Totals) {
	t.Helper()
	var dump bytes.Buffer
	totals, err := Write(&dump, seed, size)
	if err != nil {
		t.Fatal(err)
	}
	return dump.Bytes(), totals
}

// reread counts a dump by means that share nothing with the generator. It also
// returns the words of its prose, in lower case.
func reread(t *testing.T, dump []byte) (Totals, []string) {
	t.Helper()
	var parsed struct {
		Pages []struct {
			Namespace int       `xml:"ns"`
			Redirect  *struct{} `xml:"redirect"`
			Text      string    `xml:"revision>text"`
		} `xml:"page"`
	}
	if err := xml.Unmarshal(dump, &parsed); err != nil {
		t.Fatal(err)
	}
	notProse := regexp.MustCompile(`(?s)== References.*|==.*?==|\{\{Infobox.*?\n\}\}|\{\|.*?\|\}|<ref>.*?</ref>|` +
		`<!--.*?-->|\[\[File:[^\n]*|\[\[[^]|]*\||\{\{nowrap\||\{\{citation.*?\}\}`)
	word := regexp.MustCompile(`[\pL\d]+`)
	totals := Totals{Bytes: int64(len(dump)), Pages: int64(len(parsed.Pages))}
	var words []string
	for _, p := range parsed.Pages {
		if p.Namespace == 0 && p.Redirect == nil {
			totals.Articles++
			words = append(words, word.FindAllString(strings.ToLower(notProse.ReplaceAllString(p.Text, " ")), -1)...)
		}
	}
	totals.Words = int64(len(words))
	return totals, words
}

func TestTotalsAreExact(t *testing.T) {
	for _, size := range []int64{0, 1000, 3 * writeSize} {
		dump, got := generate(t, 7, size)
		if want, _ := reread(t, dump); got != want || got.Bytes < size {
			t.Errorf("size %d: Write returned %+v, but the dump holds %+v", size, got, want)
		}
	}
}

// Published measurements can be repeated only while the bytes stay the same.
func TestSeedFixesTheBytes(t *testing.T) {
	const want = "a18e506770ee678e39187beb502cd6afaa88fb17f5d34ede0a49f9679362d5d7"
	dump, _ := generate(t, 1, 1e6)
	if got := fmt.Sprintf("%x", sha256.Sum256(dump)); got != want {
		t.Errorf("SHA-256 = %s, want %s", got, want)
	}
	if other, _ := generate(t, 2, 1e6); bytes.Equal(dump, other) {
		t.Error("seeds 1 and 2 give the same dump")
	}
}

func TestVocabularyGrowsByHeapsLaw(t *testing.T) {
	testenv.Long(t)
	const size = 8e6
	dump, _ := generate(t, 1, size)
	_, words := reread(t, dump)
	types := func(words []string) float64 {
		seen := map[string]bool{}
		for _, w := range words {
			seen[w] = true
		}
		return float64(len(seen))
	}
	all := types(words)
	if exponent := math.Log(all/types(words[:len(words)/4])) / math.Log(4); exponent < 0.6 || exponent > 0.72 {
		t.Errorf("types grow as words^%.3f, want about 2/3", exponent)
	}
	if projected := all * math.Pow(10e9/size, 2.0/3); projected < 11e6 {
		t.Errorf("10 GB would hold %.0f types, want well over 10 million", projected)
	}
	if mean := float64(len(strings.Join(words, ""))) / float64(len(words)); mean < 4.5 || mean > 5.5 {
		t.Errorf("words have %.2f bytes on average, want about 5", mean)
	}
}

func TestRanksFollowZipfsLaw(t *testing.T) {
	v, d := newVocabulary(), new(dice)
	uses := map[uint64]float64{}
	var beyondMillion, beyond100Million float64
	for range 2_000_000 {
		switch rank := v.draw(d); {
		case rank <= 100:
			uses[rank]++
		case rank >= 100e6:
			beyond100Million++
			fallthrough
		case rank >= 1e6:
			beyondMillion++
		}
	}
	for rank, n := range uses {
		if ratio := n * float64(rank) / uses[1]; math.Abs(ratio-1) > 0.1 {
			t.Errorf("rank %d is drawn %.2f times as often as 1/r predicts", rank, ratio)
		}
	}
	// Under 1/r^1.5, the share of words beyond rank r falls as 1/√r.
	if ratio := beyondMillion / beyond100Million; !(ratio > 9 && ratio < 11) {
		t.Errorf("the tail thins %.1f-fold over a hundredfold in rank, want 10", ratio)
	}
}

func TestInventedWordsAreDistinct(t *testing.T) {
	v := newVocabulary()
	ranks := map[string]uint64{}
	for rank := uint64(8); rank < 2*firstForeign; rank++ {
		word := strings.ToLower(string(v.invent(nil, rank)))
		if other, taken := ranks[word]; taken {
			t.Fatalf("ranks %d and %d are both %q", other, rank, word)
		}
		ranks[word] = rank
	}
}

func TestWriteStopsAtAnError(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	for _, size := range []int64{0, math.MaxInt64} {
		if _, err := Write(w, 1, size); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("size %d: got error %v, want %v", size, err, io.ErrClosedPipe)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	const size = 50e6
	b.SetBytes(size)
	for b.Loop() {
		if _, err := Write(io.Discard, 1, size); err != nil {
			b.Fatal(err)
		}
	}
}
