package ingest

import (
	"bytes"
	"cmp"

	"github.com/tidwall/gjson"

	"github.com/lexmill/lexmill/ingest/wikitext"
)

// A CirrusSearch dump has two JSON lines for each page: {"index":{"_id":…}},
// then the page, with its wikitext and the text that the wiki showed; see shown.go.
type cirrusSplitter struct{ *heading }

func cirrusFormat(h *heading) format {
	return format{"CirrusSearch", cirrusSplitter{h}.split, "\n", describeJSON}
}

func (c cirrusSplitter) split(data []byte, atEOF bool) (int, parser, error) {
	n, err := wholeJSONLines(data, atEOF)
	if err != nil {
		return 0, nil, err
	}
	lines := bytes.TrimRight(data[:n], " \t\r\n")
	if last := bytes.LastIndexByte(lines, '\n') + 1; isIndexLine(lines[last:]) {
		if atEOF && last == 0 {
			return 0, nil, &fault{0, incomplete("its last index line has no page")}
		}
		if last > 0 || len(data) <= maxRecord { // or else the page is oversized, and must come first
			n = last
		}
	}
	if c.Language == "" && n > 0 {
		c.Language = cmp.Or(gjson.GetBytes(data[:n], "..#.language|0").Str, "en")
	}
	language := c.Language
	return n, func(w *worker, data []byte) error { return parseCirrus(w, data, language) }, nil
}

// maxIndexLine spares pages, which are longer, a search for the field "index".
const maxIndexLine = 1 << 10

func isIndexLine(line []byte) bool {
	return len(line) < maxIndexLine && gjson.GetBytes(line, "index").IsObject()
}

func parseCirrus(w *worker, data []byte, language string) error {
	var index gjson.Result
	converter := wikitext.NewConverter(wikitext.Site{Language: language}) // not the worker's, since no template is dropped
	return eachObject(data, func(object gjson.Result, offset, _ int) error {
		if len(object.Raw) < maxIndexLine && object.Get("index").IsObject() {
			if index.Exists() {
				return faultf(offset, "two index lines have no page between them")
			}
			index = object.Get("index")
			return nil
		}
		id := index.Get("_id")
		if index = (gjson.Result{}); !id.Exists() {
			id = object.Get("page_id")
		}
		source := []byte(object.Get("source_text").Str)
		switch model := object.Get("content_model").Str; {
		case object.Get("namespace").Int() != 0:
			return w.skip(OtherNamespace)
		case object.Get("page_type").Str == "redirect", wikitext.IsRedirect(source):
			return w.skip(Redirect)
		case model != "" && model != "wikitext":
			return w.skip(NotWikitext)
		case !object.Get(w.TextField).Exists() && w.TextField == "text":
			return w.skip(NoText)
		}
		text, err := textField(w, object, offset)
		if err != nil {
			return err
		}
		if w.TextField == "text" && len(source) > 0 && len(text) > 0 {
			if w.raw, err = converter.AppendProse(w.raw[:0], source); err != nil {
				return w.skipTooDeep(offset, object.Get("title").String(), err)
			}
			if text = appendShown(nil, w.raw, text); len(text) == 0 {
				return w.skip(NoProse)
			}
		}
		w.doc.Wiki = cmp.Or(object.Get("wiki").Str, "unnamed "+language)
		return w.keepText(id.String(), object.Get("title").String(), text, language)
	})
}
