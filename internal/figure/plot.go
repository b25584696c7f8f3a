package figure

// A drawing that is scaled to fit a phone takes its lettering down with it. So a
// plot has no size of its own. Its grid, ticks and marks are placed by percentages
// of whatever holds it, and keep their size. Paths cannot take percentages, so they
// lie in a square of their own that is stretched to fit, with pens that do not
// stretch.

import (
	"bytes"
	_ "embed"
	"encoding/xml"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Style is the CSS of whatever is in an element of the class "figure". A line has
// the classes "line" and "penN", where N counts the series from 0.
//
//go:embed style.css
var Style string

// pens is the number of them in Style.
const pens = 5

// letterShare is the percentage of a narrow plot's width that a label's letter takes.
const letterShare = 3.2

// A Plot is lines and marks on a grid.
type Plot struct {
	x, y  axis
	lines []line
	marks []Mark
}

type point struct{ x, y float64 }

type line struct {
	pen    int
	points []point
}

type axis struct {
	ticks []float64
	share func(float64) float64 // of the axis, from its start to a value
}

func linear(end float64) axis {
	a := axis{share: func(v float64) float64 { return v / end }}
	for i := range 6 {
		a.ticks = append(a.ticks, end*float64(i)/5)
	}
	return a
}

func logarithmic(end float64) axis {
	end = max(end, 10)
	return axis{powersOfTen(end), func(v float64) float64 { return math.Log(v) / math.Log(end) }}
}

func powersOfTen(end float64) (powers []float64) {
	for v := 1.0; v <= end; v *= 10 {
		powers = append(powers, v)
	}
	return powers
}

// Elements returns the content for an svg element of any size. Its ticks lie
// outside that, to the left and below, so its overflow must be visible.
func (p Plot) Elements() string {
	across := func(x float64) float64 { return 100 * p.x.share(x) }
	down := func(y float64) float64 { return 100 - 100*p.y.share(y) }
	var d drawing
	for _, y := range p.y.ticks {
		d.add(`<line class="grid" x2="100%%" y1="%.1f%%" y2="%.1[1]f%%"/><text class="tick" x="-6" y="%.1[1]f%%" dy="4" text-anchor="end">%s</text>`, down(y), tick(y))
	}
	for _, x := range p.x.ticks {
		d.add(`<line class="grid" y2="100%%" x1="%.1f%%" x2="%.1[1]f%%"/><text class="tick" x="%.1[1]f%%" y="100%%" dy="18" text-anchor="middle">%s</text>`, across(x), tick(x))
	}
	d.add(`<svg viewBox="0 0 100 100" preserveAspectRatio="none" overflow="visible">`)
	for _, l := range p.lines {
		var points []string
		for _, pt := range l.points {
			if at := fmt.Sprintf("%.1f,%.1f", across(pt.x), down(pt.y)); points == nil || at != points[len(points)-1] {
				points = append(points, at)
			}
		}
		d.add(`<polyline class="line pen%d" points="%s"/>`, l.pen, strings.Join(points, " "))
	}
	d.add(`</svg>`)
	for _, m := range p.marks {
		x, y, side := across(m.X), down(m.Y), `dx="6"`
		if x+letterShare*float64(utf8.RuneCountInString(m.Label)) > 100 {
			side = `dx="-6" text-anchor="end"`
		}
		d.add(`<circle class="dot" cx="%.1f%%" cy="%.1f%%" r="3.5"/><text class="mark" x="%.1[1]f%%" y="%.1[2]f%%" dy="-7" %s>%s</text>`, x, y, side, escape(m.Label))
	}
	return d.String()
}

// tick writes a round number in few characters.
func tick(v float64) string {
	units := []string{"", "k", "M", "G"}
	for ; v >= 1000 && len(units) > 1; v /= 1000 {
		units = units[1:]
	}
	return strconv.FormatFloat(v, 'g', 3, 64) + units[0]
}

type drawing struct{ bytes.Buffer }

func (d *drawing) add(format string, args ...any) { fmt.Fprintf(d, format+"\n", args...) }

func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder cannot fail
	return b.String()
}
