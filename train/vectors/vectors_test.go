package vectors

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/train/internal/compute"
)

var textFiles = []string{
	"cat 1 0\nyak 0.6 -0.8\n",
	"3 2\r\nCat 1 0 \r\n\r\ncat 5 5 \r\nyak 6e-1 -.8 \r\n",
	"cat\t1\t0\nYAK  0.6  -0.8",
}

func savedAndLoaded(t testing.TB, v *Vectors) *Vectors {
	t.Helper()
	var file bytes.Buffer
	if err := v.Save(&file); err != nil {
		t.Fatal(err)
	}
	v, err := Load(file.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// cosine rounds as Nearest does.
func cosine(v *Vectors, query, word string) float64 {
	x, y := v.Vector(query), v.Vector(word)
	return ratio(compute.Dot32(x, y), norm(x)*float64(float32(norm(y))))
}

func TestReadForms(t *testing.T) {
	for _, text := range textFiles {
		v, err := Read(strings.NewReader(text), "f", nil)
		if err != nil {
			t.Fatal(err)
		}
		v = savedAndLoaded(t, v)
		if got := fmt.Sprintf("%v %v %v %.3f", v.Words(), v.Vector("Yak"), v.Vector("emu"), cosine(v, "CAT", "yak")); got != "[cat yak] [0.6 -0.8] [] 0.600" {
			t.Errorf("%q: %s", text, got)
		}
	}
	if v, err := Read(strings.NewReader("cat 1 0\n. . . 2 3\n7 4 5"), "f", nil); err != nil || fmt.Sprint(v.Vector(". . ."), v.Vector("7")) != "[2 3] [4 5]" {
		t.Errorf("odd words are misread: %v", err)
	}
}

func TestReadFaults(t *testing.T) {
	for text, want := range map[string]string{
		"":                      "f: holds no vectors",
		"cat 1 0\nyak 1":        "f:2: the vector has 1 numbers, and those before it have 2",
		"cat 1 0\nyak 1 2 3":    "f:2: the vector has 3 numbers",
		"cat 0,5 1":             `f:1: "0,5" is not a number`,
		"cat,1,0":               "f:1: want a word and its numbers",
		"cat 1 NaN":             "f:1: the vector is not finite",
		"3 2\ncat 1 0":          "f: has 1 vectors, but its first line says 3",
		"1 2\ncat \x00\x00\x7f": "binary model",
	} {
		if _, err := Read(strings.NewReader(text), "f", nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error is %v, want %q", text, err, want)
		}
	}
}

func TestReadStopsAtTheLimit(t *testing.T) {
	var text bytes.Buffer
	for i := range maxWords + 1 {
		fmt.Fprintf(&text, "w%d 1 2\n", i)
	}
	var warning string
	v, err := Read(&text, "f", func(msg string) { warning = msg })
	if err != nil || v.Len() != maxWords || !v.Full() || warning != "" {
		t.Errorf("%v, and the warning is %q", err, warning)
	}
}

func TestNearestIsExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, dim := range []int{1, 2, 7, 100} {
		var (
			words []string
			rows  [][]float32
		)
		for i := range 333 {
			// Rows close together, of many lengths, with a zero and some repeats.
			row := make([]float32, dim)
			for j := range row {
				row[j] = float32((float64(j%3) + random.NormFloat64()/20) * float64(i))
			}
			if i%50 == 49 {
				row = rows[i-1]
			}
			words, rows = append(words, strconv.Itoa(i)), append(rows, row)
		}
		v, err := New(words, rows)
		if err != nil {
			t.Fatal(err)
		}
		for _, word := range words[1:60] {
			var all []Neighbour
			for _, other := range words {
				all = append(all, Neighbour{other, cosine(v, word, other)})
			}
			slices.SortStableFunc(all, func(a, b Neighbour) int { return cmp.Compare(b.Cosine, a.Cosine) })
			for _, k := range []int{0, 1, 10, math.MaxInt} {
				if got, want := v.Nearest(v.Vector(word), k), all[:min(k, len(all))]; !slices.Equal(got, want) {
					t.Fatalf("%d dimensions, %s:\n got %v\nwant %v", dim, word, got, want)
				}
			}
		}
		if v.Nearest(v.Vector("0"), 3) != nil || v.Nearest(nil, 3) != nil || v.Nearest(make([]float32, dim+1), 3) != nil {
			t.Error("a query with no direction has neighbours")
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range textFiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		v, err := Read(strings.NewReader(text), "f", nil)
		if err != nil {
			return
		}
		v = savedAndLoaded(t, v)
		for _, n := range v.Nearest(v.row(0), 3) {
			if len(v.Vector(n.Word)) != v.Dim() || !(math.Abs(n.Cosine) <= 1) {
				t.Errorf("a neighbour is %v", n)
			}
		}
	})
}

func BenchmarkNearest(b *testing.B) {
	v, err := input.Parse(testenv.Data(b, "lists/glove-100d-60k.txt.zst"), input.Options{}, Read)
	if err != nil {
		b.Fatal(err)
	}
	v.Nearest(v.row(0), 1)
	for i := 0; b.Loop(); i += 7 {
		v.Nearest(v.row(i%v.Len()), 25)
	}
}
