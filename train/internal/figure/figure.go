// Package figure draws charts of scores as SVG.
//
// A chart paints its own background and follows the reader's colour scheme, so it
// can be read on a light or a dark page. Its lines differ in dash as well as colour.
package figure

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A Chart plots scores from 0 to 1 against a setting.
type Chart struct {
	Title  string
	XLabel string
	X      []float64 // rising, from 0
	LogX   bool      // space X by ln(1 + x), as suits counts
	Series []Series
	Marks  []Mark
}

// A Series has a score for each of the chart's X. It holds until the next, so it
// is drawn as steps.
type Series struct {
	Name string
	Y    []float64
}

// A Mark points out one place on the chart.
type Mark struct {
	X, Y  float64
	Label string
}

// The page, and the edges of the plot within it, in pixels.
const (
	width, height = 720, 440
	left, right   = 56, 690
	top, bottom   = 76, 384
)

// letterWidth is enough for a label's average character, in pixels.
const letterWidth = 8

const style = `text{font:13px "DejaVu Sans",Verdana,sans-serif;fill:#1f2328}
.page{fill:#fff}.grid{stroke:#d8dee4}.title{font-size:15px;font-weight:bold}
.line{fill:none;stroke-width:2}.dot{fill:#1f2328}
@media (prefers-color-scheme:dark){
text,.dot{fill:#e6edf3}.page{fill:#0d1117}.grid{stroke:#30363d}
}`

// pen returns the attributes of the i-th line. Each colour stands out from both
// backgrounds.
func pen(i int) string {
	pens := [...]struct{ colour, dash string }{
		{"#2a7fd4", "none"}, {"#d55e00", "none"}, {"#009e73", "7 4"}, {"#c062a0", "2 3"}, {"#848d97", "10 3 2 3"},
	}
	p := pens[i%len(pens)]
	return fmt.Sprintf(`class="line" stroke="%s" stroke-dasharray="%s"`, p.colour, p.dash)
}

// SVG returns the chart as a document that stands alone.
func (c Chart) SVG() []byte {
	var d drawing
	d.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" role="img">`, width, height)
	d.add("<title>%s</title>\n<style>\n%s\n</style>", escape(c.Title), style)
	d.add(`<rect class="page" width="%d" height="%d"/>`, width, height)
	d.text(left, 28, `class="title"`, c.Title)
	c.drawAxes(&d)
	for i, s := range c.Series {
		at := float64(left + i*(right-left)/len(c.Series))
		d.add(`<path %s d="M%.0f 52h30"/>`, pen(i), at)
		d.text(at+36, 56, `text-anchor="start"`, s.Name)
		d.add(`<path %s d="%s"/>`, pen(i), c.steps(s))
	}
	for _, m := range c.Marks {
		x, y := c.across(m.X), down(m.Y)
		d.add(`<circle class="dot" cx="%.1f" cy="%.1f" r="4"/>`, x, y)
		wide := float64(letterWidth * utf8.RuneCountInString(m.Label))
		from := min(x+4, right-wide)
		d.add(`<rect class="page" x="%.1f" y="%.1f" width="%.0f" height="17"/>`, from, y-21, wide)
		d.text(from+wide/2, y-8, `text-anchor="middle"`, m.Label)
	}
	d.add("</svg>")
	return d.Bytes()
}

func (c Chart) drawAxes(d *drawing) {
	for i := range 6 {
		score := float64(i) / 5
		d.add(`<path class="grid" d="M%d %.1fH%d"/>`, left, down(score), right)
		d.text(left-8, down(score)+4, `text-anchor="end"`, fmt.Sprintf("%.1f", score))
	}
	for _, x := range c.ticks() {
		d.add(`<path class="grid" d="M%.1f %dV%d"/>`, c.across(x), top, bottom)
		d.text(c.across(x), bottom+20, `text-anchor="middle"`, strconv.FormatFloat(x, 'f', -1, 32))
	}
	d.text((left+right)/2, height-12, `text-anchor="middle"`, c.XLabel)
}

// ticks returns powers of ten, or tenths of the axis.
func (c Chart) ticks() []float64 {
	ticks := []float64{0}
	if c.LogX {
		for x := 1.0; x <= c.end(); x *= 10 {
			ticks = append(ticks, x)
		}
		return ticks
	}
	for i := range 10 {
		ticks = append(ticks, c.end()*float64(i+1)/10)
	}
	return ticks
}

func (c Chart) steps(s Series) string {
	var path strings.Builder
	for i, y := range s.Y {
		switch x := c.across(c.X[i]); {
		case i == 0:
			fmt.Fprintf(&path, "M%.1f %.1f", x, down(y))
		case y != s.Y[i-1] || i == len(s.Y)-1:
			fmt.Fprintf(&path, "H%.1fV%.1f", x, down(y))
		}
	}
	return path.String()
}

// end returns where the axis of X stops.
func (c Chart) end() float64 {
	if len(c.X) == 0 {
		return 1
	}
	return max(1, c.X[len(c.X)-1])
}

func (c Chart) across(x float64) float64 {
	share := x / c.end()
	if c.LogX {
		share = math.Log1p(x) / math.Log1p(c.end())
	}
	return left + share*(right-left)
}

func down(score float64) float64 { return bottom - score*(bottom-top) }

type drawing struct{ bytes.Buffer }

func (d *drawing) add(format string, args ...any) { fmt.Fprintf(d, format+"\n", args...) }

func (d *drawing) text(x, y float64, attributes, text string) {
	d.add(`<text x="%.1f" y="%.1f" %s>%s</text>`, x, y, attributes, escape(text))
}

func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder cannot fail
	return b.String()
}
