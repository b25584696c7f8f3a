package wordlist

import (
	"html"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/internal/table"
)

// boxes are ticked or not, before an item.
const boxes = "☐☑☒✓✔✅✗✘❌"

// foreignLetter is of another script, as in a translation.
const foreignLetter = `[^\P{L}\p{Latin}]`

var (
	foreign = table.Pattern(foreignLetter)

	// A flashcard's field may be HTML, with a sound, or a sentence with a word to fill in.
	lineBreak = table.Pattern(`(?i)<(br|/div|/p)\b[^<>]*>`)
	cardTag   = table.Pattern(`</?[a-zA-Z][^<>]*>|\[sound:[^\]]*\]`)
	cloze     = table.Pattern(`\{\{c\d+::([^:}]+)`)

	// bullet starts an item: "- ", "3. ", "b) ", "[ ] ".
	bullet = table.Pattern(`^\s*(?:[-–—+*>] +|[•·●○▪■◦‣➢\x{F0B7}]\s*|\(?\d+[.)]\s*|\d+ +(?:[-–] +)?|\(?[a-zA-Z]\) +|[a-z]\. +)?(?:(\[[ xX]\]|[` + boxes + `])\s*)?`)

	// remark follows a word: "fly (v.)", "fly /flaɪ/", "fly n., v. A1", "look after sb".
	remark = table.Pattern(`\([^()]*\)|\s\[[^\[\]]*\]|\s/[^/\s][^/,]*/|\s(?:n|v|vt|vi|adj|adv|prep|pron|conj|det)\.[^,;]*|` +
		`[\s/](?:sb|sth|smb|smth)\b\.?|\s(?:someone|somebody|something)(?:/some\w+)?$|\s` + foreignLetter + `.*`)

	// citation is how a dictionary shows a part of speech: "to abandon", "a ladder".
	citation = table.Pattern(`(?i)^(?:to|an?|the) `)
	// notCitation is an idiom that only looks like one.
	notCitation = table.Pattern(`(?i)^(?:a (?:lot|few|little|bit|priori)|to (?:date|boot|wit|an?|the|some))\b`)
)

// entriesOf returns the words and phrases of a line or a cell, without their bullets,
// remarks and meanings.
func entriesOf(text string) (entries []string) {
	if !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }) && text != "" {
		return []string{text}
	}
	if gaps := cloze().FindAllStringSubmatch(text, -1); gaps != nil {
		text = ""
		for _, gap := range gaps {
			entries = append(entries, entriesOf(gap[1])...)
		}
	}
	text = html.UnescapeString(cardTag().ReplaceAllString(lineBreak().ReplaceAllString(text, ","), ""))
	text, _, _ = strings.Cut(meaning().ReplaceAllString(text, "$1"), ":")
	text = remark().ReplaceAllString(text, "")
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune("\t,;|()[]•、，", r) }) {
		for _, entry := range variants(tidy(bullet().ReplaceAllString(part, ""))) {
			if entry = strings.Trim(entry, "_`"); !notCitation().MatchString(entry) {
				entry = citation().ReplaceAllString(entry, "")
			}
			if strings.ContainsFunc(entry, unicode.IsLetter) {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// variants spells out "grey/gray", "grey / gray" and "turn on/off".
func variants(entry string) []string {
	if strings.Contains(entry, " / ") {
		return strings.Split(entry, " / ")
	}
	all := strings.Split(entry, "/")
	if len(all) == 2 && !strings.Contains(all[1], " ") {
		all[1] = all[0][:strings.LastIndexByte(all[0], ' ')+1] + all[1]
	}
	return all
}
