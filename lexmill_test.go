package lexmill_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/lexmill/lexmill"
)

const sample = "testdata/format1/bundle"

var bundleDir = flag.String("bundle", sample, "the bundle to compare with the commands, and to measure")

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t testing.TB, dir string) *lexmill.Bundle {
	t.Helper()
	b, err := lexmill.Open(dir)
	check(t, err)
	t.Cleanup(func() { b.Close() })
	return b
}

func copyOfSample(t testing.TB) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "bundle")
	check(t, os.CopyFS(dir, os.DirFS(sample)))
	return dir
}

// edit replaces the matches of a pattern in a bundle's file.
func edit(t *testing.T, dir, file, pattern, replacement string) {
	t.Helper()
	path := filepath.Join(dir, file)
	data, err := os.ReadFile(path)
	check(t, err)
	edited := regexp.MustCompile(pattern).ReplaceAll(data, []byte(replacement))
	if bytes.Equal(edited, data) {
		t.Fatalf("%s has no %s", file, pattern)
	}
	check(t, os.WriteFile(path, edited, 0o666))
}

const sentence, start, end = "We saw an enormous boat and numerous bridges.", 10, 18

// A call puts one question to a bundle.
type call func(*lexmill.Bundle, *lexmill.Options) (any, error)

func calls(ctx context.Context) map[string]call {
	return map[string]call{
		"Lookup":   func(b *lexmill.Bundle, _ *lexmill.Options) (any, error) { return b.Lookup("simple", "boats") },
		"Identify": func(b *lexmill.Bundle, o *lexmill.Options) (any, error) { return b.Identify(ctx, sentence, o) },
		"Simplify": func(b *lexmill.Bundle, o *lexmill.Options) (any, error) {
			text, changes, err := b.Simplify(ctx, sentence, o)
			return []any{text, changes}, err
		},
		"Substitutes": func(b *lexmill.Bundle, o *lexmill.Options) (any, error) {
			return b.Substitutes(sentence, start, end, o)
		},
		"Rank": func(b *lexmill.Bundle, o *lexmill.Options) (any, error) {
			return b.Rank(sentence, start, end, []string{"vast", "big", "very large"}, o)
		},
	}
}

// everyModel has options that between them use each model.
func everyModel() []*lexmill.Options {
	return []*lexmill.Options{
		nil,
		{Model: "rule", Ranker: "dssm", Confidence: -1},
		{Objective: "f", Ranker: "frequency", Known: []string{"numerous"}, Unknown: []string{"enormous"}},
	}
}

type question struct {
	method  string
	options int
}

// answers makes every call with every model.
func answers(ctx context.Context, b *lexmill.Bundle) (map[question]any, error) {
	all := map[question]any{}
	for i, o := range everyModel() {
		for method, call := range calls(ctx) {
			answer, err := call(b, o)
			if err != nil {
				return nil, err
			}
			all[question{method, i}] = answer
		}
	}
	return all, nil
}

func wantSampleAnswers(t *testing.T, b *lexmill.Bundle) {
	t.Helper()
	want, err := answers(t.Context(), open(t, sample))
	check(t, err)
	if got, err := answers(t.Context(), b); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v\nwant %v", got, err, want)
	}
}

func TestOpenRefuses(t *testing.T) {
	if _, err := lexmill.Open(filepath.Join(t.TempDir(), "absent")); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("no folder: %v", err)
	}
	for _, path := range []string{"", t.TempDir(), filepath.Join(sample, "stats.db")} {
		if _, err := lexmill.Open(path); err == nil {
			t.Errorf("%q opened", path)
		}
	}
}

func TestNewerFormats(t *testing.T) {
	const version = `("version": ?"?)\d`
	const packed = `^(lexmill[^\x00]*\x00*)[\x01-\x08]`
	for file, pattern := range map[string]string{
		"manifest.json": `("lexmill_bundle_format": )\d`,
		"cwi/rule.json": version, "cwi/best.json": version, "ranker/best.json": version, "dssm/model.safetensors": version,
		"resources/wordnet.bin": packed, "lm/simple.bin": packed,
	} {
		dir := copyOfSample(t)
		edit(t, dir, file, pattern, "${1}9")
		b, err := lexmill.Open(dir)
		if err == nil {
			_, err = answers(t.Context(), b)
			b.Close()
		}
		if !errors.Is(err, lexmill.ErrNewer) {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestAdditionsByLaterReleases(t *testing.T) {
	dir := copyOfSample(t)
	for _, name := range []string{"later.bin", "resources/later.bin", "resources/lexicons/later.json", "lm/later.txt"} {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte("unknown"), 0o666))
		edit(t, dir, "manifest.json", `"outputs": \[`, `$0{"path": "`+name+`", "later": [1]},`)
	}
	edit(t, dir, "manifest.json", `^\{`, `{"later": {"a": 1},`)
	for _, name := range []string{"cwi/rule.json", "cwi/best.json", "ranker/best.json"} {
		edit(t, dir, name, `^\{`, `{"later": {"a": 1},`)
		data, err := os.ReadFile(filepath.Join(dir, name))
		check(t, err)
		edit(t, dir, "manifest.json", `("path": "`+name+`",)[^}]*`, fmt.Sprintf(`$1 "size": %d, "sha256": "%x"`, len(data), sha256.Sum256(data)))
	}
	wantSampleAnswers(t, open(t, dir))
}

func TestBundleOfAnotherTokeniser(t *testing.T) {
	for _, version := range []string{"0", "9"} {
		dir := copyOfSample(t)
		edit(t, dir, "manifest.json", `("(tokeniser|extractor)_version": )\d`, "${1}"+version)
		wantSampleAnswers(t, open(t, dir))
	}
}

func TestOptionsInAnyLetterCase(t *testing.T) {
	b := open(t, sample)
	for method, call := range calls(t.Context()) {
		want, _ := call(b, &lexmill.Options{Model: "rule", Objective: "f", Ranker: "dssm"})
		if got, err := call(b, &lexmill.Options{Model: "Rule", Objective: "F", Ranker: "DSSM"}); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %v, %v; want %v", method, got, err, want)
		}
	}
}

func TestBadOptions(t *testing.T) {
	b := open(t, sample)
	for _, c := range []struct {
		methods string
		options lexmill.Options
		want    string
		is      error
	}{
		{"Identify Simplify Substitutes", lexmill.Options{Model: "oracle"}, `"oracle"`, lexmill.ErrNoModel},
		{"Rank Simplify Substitutes", lexmill.Options{Ranker: "oracle"}, `"oracle"`, lexmill.ErrNoModel},
		{"Identify Simplify Substitutes", lexmill.Options{Objective: "h"}, "use g or f", nil},
		{"Identify Simplify", lexmill.Options{Known: []string{"Boat"}, Unknown: []string{"boat"}}, "both", nil},
		{"Simplify", lexmill.Options{Confidence: 80}, "up to 1", nil},
		{"Simplify", lexmill.Options{Confidence: math.NaN()}, "up to 1", nil},
	} {
		for method := range strings.FieldsSeq(c.methods) {
			_, err := calls(t.Context())[method](b, &c.options)
			if err == nil || !strings.Contains(err.Error(), c.want) || c.is != nil && !errors.Is(err, c.is) {
				t.Errorf("%s with %+v: %v", method, c.options, err)
			}
		}
	}
	wantSampleAnswers(t, b)
}

func TestBadQueries(t *testing.T) {
	b := open(t, sample)
	for _, corpus := range []string{"", "french"} {
		if _, err := b.Lookup(corpus, "boat"); !errors.Is(err, lexmill.ErrNoCorpus) {
			t.Errorf("corpus %q: %v", corpus, err)
		}
	}
	tooLong := strings.Repeat("the ", b.Corpora()[1].MaxNGram+1)
	for _, query := range []string{"", " \t", tooLong} {
		if c, err := b.Lookup("simple", query); !errors.Is(err, lexmill.ErrNoCount) || c != (lexmill.Counts{}) {
			t.Errorf("%q gives %+v, %v", query, c, err)
		}
	}
	if c, err := b.Lookup("simple", "Can't"); err != nil || c.TF != 0 || c.CountedAs != "Ca n't" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestBadOffsets(t *testing.T) {
	b := open(t, sample)
	text := "The café is " + strings.Repeat("x", 257)
	for span, want := range map[[2]int]string{
		{-1, 3}: "not within", {3, 0}: "not within", {0, len(text) + 1}: "not within", {math.MinInt, math.MaxInt}: "not within",
		{4, 4}: "empty", {3, 4}: "space", {0, 4}: "space",
		{4, 8}: "cut a character", {8, 9}: "cut a character",
		{1, 3}: "cut a word", {4, 7}: "cut a word",
		{13, len(text)}: "limit",
	} {
		_, ranking := b.Rank(text, span[0], span[1], []string{"shop"}, &lexmill.Options{Ranker: "frequency"})
		_, proposing := b.Substitutes(text, span[0], span[1], nil)
		for _, err := range []error{ranking, proposing} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%v: %v", span, err)
			}
		}
	}
}

func TestCandidates(t *testing.T) {
	b := open(t, sample)
	for _, o := range everyModel() {
		for _, none := range [][]string{nil, {"", " "}} {
			if got, err := b.Rank(sentence, start, end, none, o); len(got) > 0 || err != nil {
				t.Errorf("%q gives %q, %v", none, got, err)
			}
		}
	}
	for _, tooMuch := range [][]string{make([]string, 1001), {strings.Repeat("x", 257)}} {
		if _, err := b.Rank(sentence, start, end, tooMuch, nil); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%d candidates: %v", len(tooMuch), err)
		}
	}
}

func TestWordInALongText(t *testing.T) {
	b := open(t, sample)
	filler := strings.Repeat("The café is by the river. ", 4000)
	got, err := b.Substitutes(filler+sentence+" "+filler, len(filler)+start, len(filler)+end, nil)
	check(t, err)
	filler = filler[:len(filler)/200]
	want, err := b.Substitutes(filler+sentence+" "+filler, len(filler)+start, len(filler)+end, nil)
	if err != nil || len(got) == 0 || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v, %v", got, want, err)
	}
}

func FuzzText(f *testing.F) {
	for _, text := range texts() {
		f.Add(text[:min(len(text), 300)], 10, 18)
	}
	b := open(f, sample)
	opts := &lexmill.Options{Model: "rule", Confidence: -1}
	f.Fuzz(func(t *testing.T, text string, start, end int) {
		words, err := b.Identify(t.Context(), text, opts)
		check(t, err)
		for _, w := range words {
			if text[w.Start:w.End] != w.Text {
				t.Errorf("%+v is not there", w)
			}
		}
		got, changes, err := b.Simplify(t.Context(), text, opts)
		check(t, err)
		if want := apply(t, text, changes); got != want {
			t.Errorf("got %q, but its changes give %q", got, want)
		}
		_, proposing := b.Substitutes(text, start, end, nil)
		if _, ranking := b.Rank(text, start, end, []string{text[:min(len(text), 20)]}, &lexmill.Options{Ranker: "dssm"}); (proposing == nil) != (ranking == nil) {
			t.Errorf("Substitutes gives %v, but Rank %v", proposing, ranking)
		}
	})
}

// FuzzResources overwrites four bytes of a resource, and corrects its checksum. If it
// then loads, no model that draws on it may panic.
func FuzzResources(f *testing.F) {
	names := []string{
		"resources/wordnet.bin", "resources/vectors.bin", "resources/frequencies/speech.bin", "resources/lexicons/ratings.bin",
		"align/words.bin", "lm/simple.bin", "vectors/retrofitted.bin",
	}
	for i := range names {
		f.Add(uint8(i), uint16(100), uint32(math.MaxUint32))
	}
	dir := copyOfSample(f)
	f.Fuzz(func(t *testing.T, file uint8, at uint16, value uint32) {
		name := names[int(file)%len(names)]
		sound, err := os.ReadFile(filepath.Join(sample, name))
		check(t, err)
		body := bytes.Clone(sound[:len(sound)-4])
		binary.LittleEndian.PutUint32(body[4*int(at)%len(body):], value)
		sealed := binary.LittleEndian.AppendUint32(body, crc32.Checksum(body, crc32.MakeTable(crc32.Castagnoli)))
		check(t, os.WriteFile(filepath.Join(dir, name), sealed, 0o666))
		defer func() { check(t, os.WriteFile(filepath.Join(dir, name), sound, 0o666)) }()
		_, _ = answers(t.Context(), open(t, dir))
	})
}

func apply(t *testing.T, text string, changes []lexmill.Change) string {
	t.Helper()
	var out strings.Builder
	copied := 0
	for _, c := range changes {
		if text[c.Start:c.End] != c.Old {
			t.Errorf("%+v is not there", c)
		}
		out.WriteString(text[copied:c.Start] + c.New)
		copied = c.End
	}
	return out.String() + text[copied:]
}
