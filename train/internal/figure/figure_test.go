package figure_test

import (
	"bytes"
	"encoding/xml"
	"slices"
	"testing"

	"github.com/lexmill/lexmill/train/internal/figure"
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
	}
	if err := xml.Unmarshal(chart.SVG(), &svg); err != nil {
		t.Fatal(err)
	}
	for _, end := range []string{"1", "2", "3", "4\uFFFD"} {
		if !slices.Contains(svg.Texts, text+end) {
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
		if svg := chart.SVG(); !bytes.Contains(svg, []byte(`"M56.0 384.0H373.0V230.0H690.0V76.0"`)) {
			t.Errorf("%v: got %s", chart.X, svg)
		}
	}
}
