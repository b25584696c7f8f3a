// Package figure draws charts as SVG: in a file that stands alone, or inline in a
// page. Either follows the reader's colour scheme, and its lines differ in dash as
// well as colour.
package figure

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"math"
)

// A Chart plots scores from 0 to 1 against a setting.
type Chart struct {
	Title  string    `json:"title"`
	XLabel string    `json:"x_label"`
	X      []float64 `json:"x"`     // rising, from 0
	LogX   bool      `json:"log_x"` // space X by ln(1 + x), as suits counts
	Series []Series  `json:"series"`
	Marks  []Mark    `json:"marks"`
}

// A Series has a score for each of the chart's X. It holds until the next, so it
// is drawn as steps.
type Series struct {
	Name string    `json:"name"`
	Y    []float64 `json:"y"`
}

// A Mark points out one place on a plot.
type Mark struct {
	X     float64 `json:"x"`
	Y     float64 `json:"y"`
	Label string  `json:"label"`
}

// Plot returns the chart without its title, legend and label.
func (c Chart) Plot() Plot {
	end := 1.0
	if len(c.X) > 0 {
		end = max(end, c.X[len(c.X)-1])
	}
	p := Plot{x: linear(end), y: linear(1), marks: c.Marks}
	if c.LogX {
		p.x = axis{append([]float64{0}, powersOfTen(end)...), func(x float64) float64 { return math.Log1p(x) / math.Log1p(end) }}
	}
	for _, s := range c.Series {
		var steps []point
		for i, y := range s.Y {
			if i > 0 && (y != s.Y[i-1] || i == len(s.Y)-1) {
				steps = append(steps, point{c.X[i], s.Y[i-1]})
			}
			if i == 0 || y != s.Y[i-1] {
				steps = append(steps, point{c.X[i], y})
			}
		}
		p.lines = append(p.lines, line{len(p.lines) % pens, steps})
	}
	return p
}

// A file's page, and the edges of the plot within it, in pixels.
const (
	width, height = 720, 440
	left, right   = 56, 690
	top, bottom   = 76, 384
)

// SVG returns the chart as a document that stands alone. It paints its own
// background, and has the chart's numbers as JSON in its metadata.
func (c Chart) SVG() []byte {
	numbers, _ := json.Marshal(c) // which fails only for NaN, and leaves Read to say so
	var d drawing
	d.add(`<svg xmlns="http://www.w3.org/2000/svg" class="figure" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img">`, width, height)
	d.add("<title>%s</title>\n<metadata>%s</metadata>\n<style>\n%s</style>", escape(c.Title), escape(string(numbers)), Style)
	d.add(`<rect class="page" width="%d" height="%d"/>`, width, height)
	d.add(`<text class="title" x="%d" y="28">%s</text>`, left, escape(c.Title))
	for i, s := range c.Series {
		at := left + i*(right-left)/len(c.Series)
		d.add(`<path class="line pen%d" d="M%d 52h30"/><text x="%d" y="56">%s</text>`, i%pens, at, at+36, escape(s.Name))
	}
	d.add(`<svg x="%d" y="%d" width="%d" height="%d" overflow="visible">%s</svg>`, left, top, right-left, bottom-top, c.Plot().Elements())
	d.add(`<text x="%d" y="%d" text-anchor="middle">%s</text>`, (left+right)/2, height-12, escape(c.XLabel))
	d.add("</svg>")
	return d.Bytes()
}

// Read returns the chart that [Chart.SVG] drew, so that it can be drawn in another
// size without trusting any of the file's markup.
func Read(svg []byte) (c Chart, err error) {
	var file struct {
		Metadata string `xml:"metadata"`
	}
	if err := xml.Unmarshal(svg, &file); err != nil {
		return c, err
	}
	if err := json.Unmarshal([]byte(file.Metadata), &c); err != nil {
		return c, fmt.Errorf("it lacks the numbers of its chart: %w", err)
	}
	for _, s := range c.Series {
		if len(s.Y) != len(c.X) {
			return c, fmt.Errorf("series %q has %d scores for %d settings", s.Name, len(s.Y), len(c.X))
		}
	}
	return c, nil
}
