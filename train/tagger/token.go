package tagger

import (
	"slices"
	"strings"
	"unicode"

	"github.com/lexmill/lexmill/tokenize"
)

// A token is what can be seen of a word without its neighbours. A hyphenated word
// goes by its last part, which is likelier to be known.
type token struct {
	key         string
	word, lemma feature
	ending      feature // its last two bytes
	shape       feature // its capitals, digits and marks, and the style of its sentence
	paradigm    feature
}

// marks takes each way to write a quote or a bracket to one.
var marks = map[string]string{
	"``": `"`, "''": `"`, "“": `"`, "”": `"`, "`": "'", "–": "--", "—": "--", "…": "...",
	"-lrb-": "(", "-rrb-": ")", "-lsb-": "[", "-rsb-": "]", "-lcb-": "{", "-rcb-": "}",
}

// describe looks at each word of a sentence. A capital says little in a title, and
// the lack of one says nothing in text that is all in lower case.
func describe(words []string) []token {
	var capitalised, small int
	for _, word := range words {
		switch s := shape(word); {
		case strings.HasPrefix(s, "X"):
			capitalised++
		case strings.HasPrefix(s, "x"):
			small++
		}
	}
	style := "prose"
	if capitalised == 0 {
		style = "lower case"
	} else if capitalised > small {
		style = "title"
	}
	tokens := make([]token, len(words))
	for i, word := range words {
		key := tokenize.Key(word)
		if mark, ok := marks[key]; ok {
			word, key = mark, mark
		}
		key = strings.Map(func(r rune) rune {
			if unicode.IsDigit(r) {
				return '0'
			}
			return r
		}, key)
		part := key[strings.LastIndexByte(strings.TrimRight(key, "-"), '-')+1:]
		tokens[i] = token{
			key: key, word: hash(part), lemma: hash(tokenize.Lemma(part)), ending: hash(suffix(key, 2)),
			shape: hash(style).with(shape(word)), paradigm: paradigm(part),
		}
	}
	return tokens
}

// shape writes "McCoy-2" as "XxXx-0".
func shape(word string) string {
	runes := []rune(word)
	for i, r := range runes {
		switch {
		case unicode.IsUpper(r):
			runes[i] = 'X'
		case unicode.IsLetter(r):
			runes[i] = 'x'
		case unicode.IsDigit(r):
			runes[i] = '0'
		}
	}
	return string(slices.Compact(runes))
}

// paradigm says which form of its lemma a key is, and which other forms the lemma
// table has. A lemma with an -ing can be a verb, and one with only an -s is a noun.
func paradigm(key string) feature {
	lemma, f := tokenize.Lemma(key), hash("")
	if lemma != key {
		f = hash("irregular")
		for _, ending := range [...]string{"s", "ed", "ing", "er", "est"} {
			if strings.HasSuffix(key, ending) {
				f = hash(ending)
			}
		}
	}
	if len(lemma) < 2 {
		return f
	}
	last := suffix(lemma, 1)
	stem, joins := strings.TrimSuffix(lemma, last), []string{last, last + last} // "visit-ed", "admitt-ed"
	switch last {
	case "e":
		joins = []string{"", "e"}
	case "y":
		joins = []string{"y", "i", "ie"}
	case "h", "o", "s", "x", "z":
		joins = append(joins, last+"e")
	}
	for _, ending := range [...]string{"s", "ed", "ing", "est"} {
		isForm := func(join string) bool {
			form := stem + join + ending
			return form != lemma && tokenize.Lemma(form) == lemma
		}
		if slices.ContainsFunc(joins, isForm) {
			f = f.with(" ").with(ending)
		}
	}
	return f
}

func suffix(key string, n int) string { return key[max(len(key)-n, 0):] }
