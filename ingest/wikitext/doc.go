// Package wikitext turns MediaWiki markup into the prose that a reader sees. Make
// a [Converter] for each goroutine, and give it each page's text. To read a whole
// dump, use package ingest.
//
// Markup cannot be understood from left to right alone: a template may supply
// the end of a table, and a comment may split a word. So, like MediaWiki, the
// converter works in two stages, each a single scan that builds no tree.
//
// The first (expand.go) removes comments and footnotes and replaces each
// template by its words. Where it removes something it leaves a mark, a control
// byte that no XML dump can hold. The second (blocks.go, inline.go) reads lines,
// links, tags and entities, writes the prose, and uses the marks to mend the
// punctuation that a removal has stranded (tidy.go).
//
// Every search for a closing delimiter either stops at the next opener or
// remembers its failure, so that time is linear in the input.
package wikitext
