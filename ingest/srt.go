package ingest

import (
	"bytes"
	"path/filepath"
	"regexp"
)

var (
	cueTiming = regexp.MustCompile(`^\d+:\d\d(:\d\d)?([,.:]\d+)?\s*-+>`)
	cueStyle  = regexp.MustCompile(`\{\\[^{}]*\}`) // such as {\an8}
	cueTags   = map[string]string{"b": "", "br": " ", "font": "", "i": "", "u": ""}
)

// parseSRT makes one document of a subtitle file. Sentences run on from one cue
// to the next, so a new line begins only after a sentence or for a new speaker.
func parseSRT(w *worker, data []byte) error {
	data = withNewlines(data)
	w.raw = w.raw[:0]
	var (
		offset  int
		number  []byte // a line of digits: a cue's number if a timing follows, or else speech
		between = true // a blank line came last
		opens   bool   // and so number stands where a cue's would
	)
	for whole := range bytes.Lines(data) {
		line := bytes.TrimSpace(whole)
		switch {
		case len(line) == 0:
		case cueTiming.Match(line):
			number = nil
		case number != nil && opens:
			return faultf(offset, "expected the timing of cue %s, such as 00:01:02,500 --> 00:01:04,000, and found %.40q", number, line)
		case len(bytes.Trim(line, "0123456789")) == 0:
			w.raw = appendSpeech(w.raw, number)
			number, opens = line, between
		default:
			w.raw = appendSpeech(appendSpeech(w.raw, number), line)
			number = nil
		}
		between = len(line) == 0
		offset += len(whole)
	}
	if !opens {
		w.raw = appendSpeech(w.raw, number)
	}
	return w.keepText(w.doc.File, filepath.Base(w.doc.File), w.raw, "")
}

func appendSpeech(dst, line []byte) []byte {
	line = bytes.TrimSpace(unescapeHTML(appendWithoutTags(nil, cueStyle.ReplaceAll(line, nil), cueTags)))
	speech := bytes.TrimLeft(line, "-–— ")
	if len(speech) == 0 {
		return dst
	}
	if len(dst) > 0 {
		separator := byte(' ')
		if len(speech) < len(line) || endsSentence(dst) {
			separator = '\n'
		}
		dst = append(dst, separator)
	}
	return append(dst, speech...)
}

func endsSentence(text []byte) bool {
	last := text[len(text)-1]
	return last == '!' || last == '?' || last == '.' && !bytes.HasSuffix(text, []byte(".."))
}
