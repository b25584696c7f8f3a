package figure_test

import (
	"bytes"
	"encoding/xml"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/figure"
)

func TestTextIsEscaped(t *testing.T) {
	const text = `<b> & "c"`
	chart := figure.Chart{
		Title: text + "1", XLabel: text + "2", X: []float64{0},
		Series: []figure.Series{{Name: text + "3", Y: []float64{1}}},
		Marks:  []figure.Mark{{Label: text + "4\x00"}},
	}
	var svg struct {
		Texts []string `xml:"text"`
		Plot  []string `xml:"svg>text"`
	}
	if err := xml.Unmarshal(chart.SVG(), &svg); err != nil {
		t.Fatal(err)
	}
	for _, end := range []string{"1", "2", "3", "4\uFFFD"} {
		if !slices.Contains(slices.Concat(svg.Texts, svg.Plot), text+end) {
			t.Errorf("no %q in %q", text+end, svg.Texts)
		}
	}
}

func TestLinesStepAtEachX(t *testing.T) {
	series := []figure.Series{{Y: []float64{0, 0.5, 1}}}
	for _, chart := range []figure.Chart{
		{X: []float64{0, 50, 100}, Series: series},
		{X: []float64{0, 9, 99}, LogX: true, Series: series},
	} {
		if svg := chart.SVG(); !bytes.Contains(svg, []byte(`"0.0,100.0 50.0,100.0 50.0,50.0 100.0,50.0 100.0,0.0"`)) {
			t.Errorf("%v: got %s", chart.X, svg)
		}
	}
}

func example() figure.Chart {
	return figure.Chart{
		Title: "</metadata>]]>", XLabel: "é &amp;", X: []float64{0, 3}, LogX: true,
		Series: []figure.Series{{Name: "G", Y: []float64{1.0 / 3, 1}}},
		Marks:  []figure.Mark{{X: 3, Y: 1, Label: "top"}},
	}
}

func TestAFileKeepsItsNumbers(t *testing.T) {
	if got, err := figure.Read(example().SVG()); err != nil || !reflect.DeepEqual(got, example()) {
		t.Errorf("got %+v, %v", got, err)
	}
	for _, svg := range []string{"", "<svg/>", `<svg><metadata>{"series":[{"y":[1]}]}</metadata></svg>`} {
		if _, err := figure.Read([]byte(svg)); err == nil {
			t.Errorf("%q was read", svg)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(example().SVG())
	f.Fuzz(func(t *testing.T, svg []byte) {
		if chart, err := figure.Read(svg); err == nil {
			if err := xml.Unmarshal(chart.SVG(), new(struct{})); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestZipfGivesTiedWordsARankEach(t *testing.T) {
	// The axes end at rank 100, and at 100 uses.
	got := figure.Zipf(map[uint64]uint64{50: 1, 10: 9, 1: 90}, nil).Elements()
	if want := `"0.0,15.1 15.1,50.0 50.0,50.0 52.1,100.0 100.0,100.0"`; !strings.Contains(got, want) {
		t.Errorf("no %s in\n%s", want, got)
	}
	if got := figure.Zipf(map[uint64]uint64{1: 1}, nil).Elements(); strings.Contains(got, "NaN") {
		t.Errorf("one word gives\n%s", got)
	}
}
