package cwi

// In free text, rarity is not enough. Most rare tokens are names, numbers and
// addresses, which no reader would ask to have simplified. So a token reaches the
// model only if it is spelt like a word and is not a name.
//
// A capital inside a sentence makes a name. Where any word would have one (at the
// start of a sentence or a quotation, or in a heading) the corpus decides: a name
// is a word that it mostly capitalises inside sentences.

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/gold"
)

// A Mark is a complex word in a text.
type Mark struct {
	Word  string  `json:"word"`
	Start int     `json:"start"` // byte offsets in the text
	End   int     `json:"end"`
	Score float64 `json:"score"`
}

// A Marker finds the complex words of free text.
type Marker struct {
	Model     Model
	Counts    Counts // tells names from words
	Objective Objective
}

// Mark returns the complex words of text, in order. Numbers, punctuation, clitics,
// addresses and names are never among them.
func (m Marker) Mark(text []byte) ([]Mark, error) {
	var marks []Mark
	var scanner tokenize.Scanner
	for scanner.Reset(text); scanner.Scan(); {
		tokens := scanner.Sentence()
		texts := make([]string, len(tokens))
		for i, t := range tokens {
			texts[i] = string(t.Text)
		}
		in := gold.Instance{Sentence: strings.Join(texts, " "), End: -1}
		heading, opening := isHeading(texts), true
		for i, word := range texts {
			in.Start, in.End = in.End+1, in.End+1+len(word)
			anyCapital := heading || opening
			opening = word == "``" || word == "`" || word == ":" || opening && !strings.ContainsFunc(word, unicode.IsLetter)
			if !isPlainWord(word) || inContraction(tokens, i) || isTag(text, tokens[i]) {
				continue
			}
			p, err := m.judge(in, anyCapital)
			if err != nil {
				return nil, err
			}
			if t := tokens[i]; p.Complex {
				marks = append(marks, Mark{string(text[t.Start:t.End]), t.Start, t.End, p.Score})
			}
		}
	}
	return marks, nil
}

// judge asks the model about a word that is not a name. anyCapital says that any
// word would be capitalised in its place.
func (m Marker) judge(in gold.Instance, anyCapital bool) (Prediction, error) {
	if strings.ContainsFunc(in.Word(), unicode.IsUpper) {
		if !anyCapital {
			return Prediction{}, nil
		}
		if name, err := m.isName(in.Word()); name || err != nil {
			return Prediction{}, err
		}
	}
	return m.Model.Predict(in, m.Objective)
}

func (m Marker) isName(word string) (bool, error) {
	w, err := m.Counts.Word(word)
	if inside := w.TF - w.Initial; inside > 0 {
		return 2*w.Capitalised > inside, err
	}
	// With no evidence, only the inflection of a dictionary word is not a name.
	key := tokenize.Key(word)
	return tokenize.Lemma(key) == key, err
}

// isHeading reports whether a sentence capitalises all but its little words, and
// does not end as a short sentence of names would.
func isHeading(tokens []string) bool {
	longestLower := 0
	for _, t := range tokens {
		if first, _ := utf8.DecodeRuneInString(t); unicode.IsLower(first) {
			longestLower = max(longestLower, len(t))
		}
	}
	return longestLower == 0 || longestLower <= len("the") && !slices.Contains(tokens, ".")
}

var (
	spelling = regexp.MustCompile(`^\pL[\pL\pM]*(['-]?\pL[\pL\pM]*)+$`)
	numeral  = regexp.MustCompile(`(?i)^((zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|` +
		`(thir|four|fif|six|seven|eigh|nine)teen|(twen|thir|for|fif|six|seven|eigh|nine)t(y|ieth)|` +
		`hundred|thousand|[mb]illion|trillion|first|second|third|fifth|eighth|ninth|twelfth)(th)?s?(-|$))+$`)
)

// isPlainWord reports whether a token is two or more letters, joined by nothing
// but hyphens and apostrophes, that do not spell a number.
func isPlainWord(token string) bool {
	return spelling.MatchString(token) && !numeral.MatchString(token)
}

// isTag reports whether a token is the word of a hashtag or a user's handle.
func isTag(text []byte, t tokenize.Token) bool {
	return t.Start > 0 && (text[t.Start-1] == '#' || text[t.Start-1] == '@')
}

// inContraction reports whether a token is half of a word such as "won't" or
// "gonna", which the tokeniser cuts between two letters.
func inContraction(tokens []tokenize.Token, i int) bool {
	cutBefore := func(j int) bool {
		if j == 0 || j == len(tokens) || tokens[j-1].End != tokens[j].Start {
			return false
		}
		last, _ := utf8.DecodeLastRune(tokens[j-1].Text)
		first, _ := utf8.DecodeRune(tokens[j].Text)
		return unicode.IsLetter(last) && unicode.IsLetter(first)
	}
	return cutBefore(i) || cutBefore(i+1)
}
