package ingest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/lexmill/lexmill/ingest/wikitext"
)

// A parser reads whole records. For each it calls the worker's keep or skip.
type parser func(w *worker, data []byte) error

// A worker parses chunks, and owns all the memory that this needs.
type worker struct {
	*Options
	number  int
	visit   func(*worker) error // receives doc
	summary Summary

	chunk *chunk
	doc   Document
	raw   []byte // a record's text, between unescaping and becoming prose

	site      *wikitext.Site
	converter *wikitext.Converter // for site
}

// largeChunk is a size beyond any real page, after which a worker lets go of
// the buffers that grew to fit it.
const largeChunk = 4 << 20

func (w *worker) process(c *chunk) error {
	c.data = c.file.Repair(c.data, c.line)
	w.chunk, w.doc.File, w.doc.Batch, w.doc.Wiki = c, c.file.Name, c.batch, ""
	err := c.parse(w, c.data)
	if f, ok := errors.AsType[*fault](err); ok && c.line > 1 && c.file.Unverified != "" { // it began well
		f.err = fmt.Errorf("%w (the archive may be corrupt, which %s -t would show)", f.err, c.file.Unverified)
	}
	err = c.locate(err)
	if len(c.data) > largeChunk {
		w.dropScratch()
	}
	w.chunk = nil
	return err
}

func (w *worker) dropScratch() {
	w.useSite(nil)
	w.doc, w.raw = Document{}, nil
}

// useSite changes converters, and saves what the old one counted.
func (w *worker) useSite(site *wikitext.Site) {
	if w.converter != nil {
		addAll(w.summary.UnknownTemplates, w.converter.UnknownTemplates())
	}
	if w.site, w.converter = site, nil; site != nil {
		w.converter = wikitext.NewConverter(*site)
	}
}

func (w *worker) skip(why Reason) error {
	w.summary.Skipped[why]++
	return nil
}

// keep delivers w.doc, which its file declares to be in the given language.
func (w *worker) keep(language string) error {
	if len(w.doc.Text) == 0 {
		return w.skip(NoProse)
	}
	w.doc.Language = baseLanguage(cmp.Or(w.Language, language, "en"))
	w.doc.LanguageAssumed = w.Language == "" && language == ""
	w.summary.Documents++
	return w.visit(w)
}

// keepText delivers text that is prose already, without its empty lines.
func (w *worker) keepText(id, title string, text []byte, language string) error {
	d := &w.doc
	d.ID, d.Title, d.Text = append(d.ID[:0], id...), append(d.Title[:0], title...), d.Text[:0]
	for line := range bytes.Lines(text) {
		if line = bytes.TrimSpace(line); len(line) > 0 {
			d.Text = append(append(d.Text, line...), '\n')
		}
	}
	if len(d.Text) == 0 {
		return w.skip(NoText)
	}
	d.Text = d.Text[:len(d.Text)-1]
	return w.keep(language)
}

// baseLanguage gives every kind of English the one code, and the rest lower case.
func baseLanguage(code string) string {
	code = strings.ToLower(code)
	if code == "simple" || code == "eng" || code == "english" || strings.HasPrefix(code, "en-") || strings.HasPrefix(code, "en_") {
		return "en"
	}
	return code
}
