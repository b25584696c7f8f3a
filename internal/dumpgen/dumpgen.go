// Package dumpgen writes MediaWiki XML dumps of any size, in constant memory,
// for tests and benchmarks.
//
// The text is nonsense with the statistics of prose: its word frequencies obey
// Zipf's law, and its vocabulary keeps growing by Heaps' law. Words are drawn
// without regard to their neighbours, so a dump has more distinct n-grams than
// real text of its length.
package dumpgen

import (
	"fmt"
	"io"
)

// Totals says what a dump holds.
type Totals struct {
	Bytes    int64
	Pages    int64
	Articles int64 // pages of namespace 0 that are not redirects; all have prose
	Words    int64 // tokens in the articles' prose, numbers included and punctuation not
}

const (
	header = `<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Generated</sitename>
    <dbname>generated</dbname>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
`
	pageStart = `  <page>
    <title>%s%s %[4]d</title>
    <ns>%[3]d</ns>
    <id>%[4]d</id>
%[5]s    <revision>
      <id>%[4]d</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text xml:space="preserve">`
	pageEnd = "</text>\n    </revision>\n  </page>\n"
	footer  = "</mediawiki>\n"

	writeSize = 256 << 10
)

// Write writes a dump to w, ending it with the page that brings it to size
// bytes. The same seed and size give the same bytes on every platform, and a
// larger size only adds pages.
func Write(w io.Writer, seed uint64, size int64) (Totals, error) {
	g := generator{vocabulary: newVocabulary()}
	g.Seed(seed, 0)
	g.put(header)
	for g.totals.Bytes+int64(len(g.out)) < size {
		g.page()
		if len(g.out) >= writeSize {
			if err := g.flush(w); err != nil {
				return Totals{}, err
			}
		}
	}
	g.put(footer)
	if err := g.flush(w); err != nil {
		return Totals{}, err
	}
	return g.totals, nil
}

type generator struct {
	dice
	vocabulary *vocabulary
	topics     [8]uint64 // the ranks that the current page keeps coming back to
	out        []byte    // XML not yet written
	totals     Totals
}

func (g *generator) put(xml string) { g.out = append(g.out, xml...) }

func (g *generator) flush(w io.Writer) error {
	n, err := w.Write(g.out)
	g.totals.Bytes += int64(n)
	g.out = g.out[:0]
	return err
}

func (g *generator) page() {
	g.totals.Pages++
	for i := range g.topics {
		g.topics[i] = g.vocabulary.draw(&g.dice) + uint64(g.roll(coreRanks)) // seldom a common word
	}
	words := g.totals.Words
	switch kind := g.roll(100); {
	case kind < 45:
		g.startPage(0, "", "")
		g.article()
		g.totals.Articles++
		words = g.totals.Words
	case kind < 85:
		target := g.vocabulary.spell(nil, g.topics[1])
		g.startPage(0, "", fmt.Sprintf("    <redirect title=%q />\n", target))
		g.out = fmt.Appendf(g.out, "#REDIRECT [[%s]]", target)
	case kind < 90:
		g.startPage(1, "Talk:", "")
		g.paragraph()
	case kind < 95:
		g.startPage(10, "Template:", "")
		g.fill(table)
	default:
		g.startPage(14, "Category:", "")
		g.sentence()
	}
	g.totals.Words = words // only articles count
	g.put(pageEnd)
}

// startPage writes a page up to its text. The page's number makes its title unique.
func (g *generator) startPage(namespace int, prefix, redirect string) {
	title := g.vocabulary.spell(nil, g.topics[0])
	capitalise(title)
	g.out = fmt.Appendf(g.out, pageStart, prefix, title, namespace, g.totals.Pages, redirect)
}
