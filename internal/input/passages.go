package input

import (
	"bytes"
	"errors"
	"sync"
	"time"
)

// How long a passage waits for the rest of its sentence. A writer who has once let
// that time go by is waiting for answers, and from then on gets them sooner.
const (
	patience       = 500 * time.Millisecond
	dialogPatience = 20 * time.Millisecond
)

// maxPassage is the size at which a passage ends, whatever its last line.
const maxPassage = 1 << 20

// Passages calls fn with the file's lines, gathered up to one of which continues is
// false. A passage is a Line with line endings inside it. It also ends when a pipe
// or a terminal falls silent, so that a filter can hold a dialogue; waiting says that
// this may be so, and that fn should flush its output.
//
// Calls of fn never overlap, but need not be on the caller's goroutine.
func (f *File) Passages(continues func(line []byte) bool, fn func(passage Line, waiting bool) error) error {
	g := gatherer{fn: fn, patience: patience}
	for line, err := range f.Lines() {
		g.stopClock()
		if err != nil || g.err != nil {
			return errors.Join(err, g.emit(true))
		}
		g.add(line)
		waiting := !f.hasLine()
		switch {
		case !continues(line.Text) || len(g.next.Raw) >= maxPassage:
			if err := g.emit(waiting); err != nil {
				return err
			}
		case waiting && !f.regular:
			g.startClock()
		}
	}
	g.stopClock()
	return g.emit(true)
}

// hasLine reports whether a whole line is at hand without waiting for it.
func (f *File) hasLine() bool {
	text, _ := f.text.Peek(f.text.Buffered())
	return bytes.IndexByte(text, '\n') >= 0
}

// A gatherer holds the lines of a passage. While its clock runs, they are the clock's.
type gatherer struct {
	fn   func(Line, bool) error
	next Line // its Number is 0 if it has no lines
	err  error

	patience time.Duration
	clock    *time.Timer
	running  sync.WaitGroup
}

func (g *gatherer) add(line Line) {
	p := &g.next
	if p.Number == 0 {
		p.Number, p.Offset = line.Number, line.Offset
	}
	p.Text = append(append(p.Text, p.Ending...), line.Text...)
	p.Raw = append(append(p.Raw, p.Ending...), line.Raw...)
	p.Ending = append(p.Ending[:0], line.Ending...)
}

func (g *gatherer) emit(waiting bool) error {
	if p := g.next; p.Number > 0 && g.err == nil {
		g.err = g.fn(p, waiting)
		g.next = Line{Text: p.Text[:0], Raw: p.Raw[:0], Ending: p.Ending[:0]}
	}
	return g.err
}

func (g *gatherer) startClock() {
	g.running.Add(1)
	g.clock = time.AfterFunc(g.patience, func() {
		defer g.running.Done()
		g.patience = dialogPatience
		_ = g.emit(true) // g.err keeps it
	})
}

func (g *gatherer) stopClock() {
	if g.clock != nil && g.clock.Stop() {
		g.running.Done()
	}
	g.clock = nil
	g.running.Wait()
}
