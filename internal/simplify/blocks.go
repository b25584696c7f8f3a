package simplify

// A line of tildes may open a block of code, or underline a title, and "<code>" may
// open an element, or be talked about. Only what follows can tell. So an opener hides
// nothing until its closer comes, and the text between them waits for that.

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// longestBlock is how far a closer may be from its opener, in bytes.
const longestBlock = 4 << 20

var (
	fence      = regexp.MustCompile("^\uFEFF?[ \t>]*(?:[-*+] +|\\d+[.)] +)?(```+|~~~+)[ \t]*([^`~]*)$")
	codeTag    = regexp.MustCompile(`(?i)<(/?)(pre|code|script|style|kbd|samp)(?:\s[^<>]*)?>`)
	likeProse  = regexp.MustCompile(`^["“]?\p{Lu}[\p{Ll}'’]*,?(\s|$)|^\pL.*\pL[.?!]\s*$`)
	likeTitle  = regexp.MustCompile(`^[\pL\d].{0,98}[^.:]$`)
	afterAWord = regexp.MustCompile(`\pL,? ["'“‘(]?$`)
)

// An opener is a fence or a tag that has not been closed.
type opener struct {
	mark  string // the fence's run of backticks or tildes, or the tag's name
	start int    // in the whole text

	inSentence bool // a tag, which must close within its paragraph
	maybeRule  bool // a long line of tildes, until the next line is seen
}

// A block is a stretch of code, by its offsets in the whole text.
type block struct {
	start, end int
	fenced     bool
}

// blocks pairs openers with closers, a line at a time.
type blocks struct {
	open   []opener // in order
	closed []block

	title, titleAbove int // the widths of this line and the last, or 0 if they are no title
}

// startLine gives up the openers that a line at some offset shows to be strays.
func (b *blocks) startLine(line []byte, at int) {
	blank := len(bytes.TrimSpace(line)) == 0
	b.open = slices.DeleteFunc(b.open, func(o opener) bool {
		return at-o.start > longestBlock || o.inSentence && blank || o.maybeRule && (blank || likeProse.Match(line))
	})
	if n := len(b.open); n > 0 {
		b.open[n-1].maybeRule = false
	}
	b.titleAbove, b.title = b.title, 0
	if text := bytes.TrimSpace(line); likeTitle.Match(text) {
		b.title = utf8.RuneCount(text)
	}
}

// addFence reports whether a line is a fence, and notes it if so.
func (b *blocks) addFence(line []byte, at int) bool {
	m := fence.FindSubmatch(line)
	if m == nil {
		return false
	}
	mark, bare := string(m[1]), len(m[2]) == 0
	i := slices.IndexFunc(b.open, func(o opener) bool { return strings.HasPrefix(mark, o.mark) })
	long := strings.HasPrefix(mark, "~~~~~")
	switch {
	case bare && i >= 0:
		b.close(i, at+len(line), true)
	case bare && mark[0] == '~' && b.titleAbove > 0 && (long || len(mark) >= b.titleAbove): // an underline
	default: // a fence that names a language closes nothing
		b.reopen(i, opener{mark: mark, start: at, maybeRule: bare && long})
	}
	return true
}

// addTags notes a line's tags of HTML's elements of code.
func (b *blocks) addTags(line []byte, at int) {
	for _, m := range codeTag.FindAllSubmatchIndex(line, -1) {
		before, closes, name := line[max(m[0]-8, 0):m[0]], m[3] > m[2], strings.ToLower(string(line[m[4]:m[5]]))
		i := slices.IndexFunc(b.open, func(o opener) bool { return o.mark == name })
		switch {
		case closes && i >= 0:
			b.close(i, at+m[1], false)
		case closes:
		case i >= 0 && name == "script" && len(bytes.TrimRight(before, `"'`)) < len(before): // in a script's string
		default:
			b.reopen(i, opener{mark: name, start: at + m[0], inSentence: m[1] < len(line) && afterAWord.Match(before)})
		}
	}
}

// close ends the block of an opener. Any later openers were part of its code.
func (b *blocks) close(i, end int, fenced bool) {
	b.open, b.closed = b.open[:i], append(b.closed, block{b.open[i].start, end, fenced})
}

// reopen adds an opener, and gives up the one of its kind at i, if there is one.
func (b *blocks) reopen(i int, o opener) {
	if i >= 0 {
		b.open = slices.Delete(b.open, i, i+1)
	}
	b.open = append(b.open, o)
}
