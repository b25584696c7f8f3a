package wikitext

import (
	"bytes"
	"unicode/utf8"
)

var (
	targetEnd   = newByteSet("|[]{}<>\n")
	fragmentEnd = newByteSet("|[]\n")
	brackets    = newByteSet("[]")
	urlEnd      = newByteSet(" \t\r\n[]<>\"\x01\x02\x04")
	labelEnd    = newByteSet("[]\n")
)

// link reads the link that "[[" opens at s[i]. Brackets that make no link are text.
func (r *renderer) link(s []byte, i int, startsLine bool) int {
	bar := targetEnd.next(s, i+2)
	if at(s, bar) == '<' || at(s, bar) == '>' { // allowed in the name of a section
		if bytes.IndexByte(s[i:bar], '#') >= 0 {
			bar = fragmentEnd.next(s, bar)
		}
	}
	target, piped := s[i+2:bar], at(s, bar) == '|'
	kind := r.linkKind(target)
	end := -1
	switch {
	case isURL(target):
	case piped:
		end = linkEnd(s, bar+1, kind == prefixFile)
	case hasPrefix(s[bar:], "]]") && len(target) > 0:
		end = bar
	}
	switch {
	case end < 0 && piped && kind == prefixFile:
		r.links.open()
		return captionStart(s, bar)
	case end < 0:
		return r.strayBrackets(s, i)
	}

	switch {
	case kind == prefixFile:
		r.picture(s[bar:end], startsLine)
	case kind == prefixCategory, kind == prefixLanguage, kind == prefixOwnLanguage && startsLine && !piped:
		r.footnote()
	case piped && end > bar+1:
		r.label(s[bar+1 : end])
	default:
		r.label(bytes.TrimPrefix(trimLeft(target), []byte(":")))
	}
	return end + 2
}

// captionStart skips the options, from the "|" at s[bar], of a picture that never
// closes. Its caption cannot be told from the text that follows, and is kept.
func captionStart(s []byte, bar int) int {
	for {
		next := fragmentEnd.next(s, bar+1)
		if at(s, next) != '|' {
			return bar + 1
		}
		bar = next
	}
}

// picture closes the place of a file. One that is set beside the text ends the
// paragraph, unless that would cut a sentence in two.
func (r *renderer) picture(options []byte, startsLine bool) {
	beside := !r.english // the options have other names there
	for option := range bytes.SplitSeq(options, []byte("|")) {
		if beside = beside || isOneOf(trim(option), "thumb", "thumbnail", "frame", "framed", "left", "right", "center"); beside {
			break
		}
	}
	sofar := trim(r.out[r.line:])
	if beside && (startsLine || hasSuffix(sofar, ".") || hasSuffix(sofar, `."`)) {
		r.endLine()
		return
	}
	if beside {
		r.space()
	}
	r.gap()
}

// strayBrackets reads a run of "[" that opens no link, but for its end if that may.
// Two before a word are what remains of a link, and are dropped.
func (r *renderer) strayBrackets(s []byte, i int) int {
	n := runLength(s[i:], '[')
	if isURL(s[i+n:]) {
		n--
	} else if n > 2 {
		n -= 2
	}
	for range n / 2 {
		r.links.open()
	}
	if next := at(s, i+n); n != 2 || !isLetter(next) && next != ']' && next < utf8.RuneSelf {
		r.out = append(r.out, s[i:i+n]...)
		r.brackets += n
	}
	return i + n
}

// label writes the text of a link, which holds no other link.
func (r *renderer) label(s []byte) {
	for i := r.inline(s, 0); i < len(s); i = r.inline(s, i+1) {
		r.space()
	}
}

var mediaExtensions = setOf(`jpg, jpeg, png, gif, svg, webp, tif, tiff, xcf, pdf, djvu, stl,
	ogg, oga, ogv, opus, webm, mpg, mpeg, mp3, wav, flac, mid`)

// linkKind tells what the target of a link makes of it. A dump does not list the
// aliases of namespaces, so an unknown prefix before a file's name is one.
func (r *renderer) linkKind(target []byte) prefixKind {
	colon := bytes.IndexByte(target, ':')
	if colon <= 0 || len(trim(target[:colon])) == 0 {
		return prefixNone
	}
	kind := r.prefix(target[:colon])
	if dot := bytes.LastIndexByte(target, '.'); kind == prefixNone && dot > colon {
		if r.key = appendKey(r.key[:0], target[dot+1:]); mediaExtensions[string(r.key)] {
			return prefixFile
		}
	}
	return kind
}

// linkEnd returns the index of the "]]" that ends the label at s[i], or -1. As in
// MediaWiki only a caption may hold links, and those may not. So a search never
// passes an opener whose own search could be long.
func linkEnd(s []byte, i int, caption bool) int {
	inner, single := false, false
	for i = brackets.next(s, i); i < len(s); i = brackets.next(s, i+1) {
		switch double := at(s, i+1) == s[i]; {
		case !double:
			single = s[i] == '['
		case s[i] == '[':
			if inner || !caption {
				return -1
			}
			inner = true
			i++
		case single && at(s, i+2) == ']': // the first of three belongs to the label
			single = false
		case inner:
			inner = false
			i++
		default:
			return i
		}
	}
	return -1
}

var protocols = names(`http://, https://, //, ftp://, ftps://, sftp://, mailto:, news:, nntp://, irc://, ircs://,
	git://, svn://, ssh://, telnet://, gopher://, mms://, worldwind://, tel:, sms:, sip:, xmpp:, urn:, geo:, magnet:`)

func isURL(s []byte) bool {
	// This is asked of every link, and nearly every title fails the first test.
	if at(s, 0) != '/' && bytes.IndexByte(s[:min(len(s), len("worldwind:"))], ':') < 0 {
		return false
	}
	for _, protocol := range protocols {
		if hasPrefixFold(s, protocol) {
			return true
		}
	}
	return false
}

// externalLink is what a line knows of its latest "[address label]".
type externalLink struct {
	end    int // of the label, or of the search that found none
	closed bool
}

// externalLink skips the address at s[i] and leaves its label to be read as any
// text, or writes the "[" if it opens no link.
func (r *renderer) externalLink(s []byte, i int, link *externalLink) int {
	if i >= link.end && isURL(s[i+1:]) {
		label := blanks.skip(s, urlEnd.next(s, i+1))
		end := labelEnd.next(s, label)
		for at(s, end) == '[' {
			if at(s, end+1) == '[' { // the label may hold a link, on the same line
				if inner := linkEnd(s, end+2, false); inner >= 0 && bytes.IndexByte(s[end:inner], '\n') < 0 {
					end = inner
				}
				end++
			}
			end = labelEnd.next(s, end+1)
		}
		if *link = (externalLink{end, at(s, end) == ']'}); link.closed {
			if label == end {
				r.footnote() // the reader sees a number in brackets
			}
			return label
		}
	}
	r.out = append(r.out, '[')
	r.brackets++
	return i + 1
}

// closeBracket reads a "]" that ends no internal link.
func (r *renderer) closeBracket(s []byte, i int, link *externalLink) int {
	switch {
	case link.closed && i == link.end:
		return i + 1
	case at(s, i+1) == ']' && link.end != i+1:
		r.tooDeep = r.links.close() || r.tooDeep
		n := min(2, r.brackets) // any more are what remains of a link
		r.out = append(r.out, "]]"[:n]...)
		r.brackets -= n
		return i + 2
	}
	r.out = append(r.out, ']')
	r.brackets = max(0, r.brackets-1)
	return i + 1
}
