package simplify

import "strings"

// A spelling is one of the two ways to write a word such as "colour".
type spelling struct {
	british bool
	other   string
}

// newSpellings returns the common words that Britain and America spell differently.
//
// [inflect.American] cannot serve. Its rules go one way, and are loose, since a word
// that they spoil is only missed in a look-up. Here a word is written into the text, or
// taken as a sign of its country, which "promise" and "taller" must not be.
func newSpellings() map[string]spelling {
	spellings := map[string]spelling{}
	for _, family := range [...]struct{ stems, american, british, endings string }{
		{"arm behavi col demean endeav fav flav harb hon hum lab neighb od rum sav splend tum vap vig", "or", "our", ",s,ed,ing,ful,less,ite,ites,able,ably,hood,hoods,al"},
		{"apolog author categor character critic emphas final hospital maxim memor minim modern organ priorit real recogn " +
			"special stabil standard summar symbol sympath util", "iz", "is", "e,es,ed,ing,er,ers,ation,ations"},
		{"anal paral", "yz", "ys", "e,ed,ing"},
		{"cent fib kilomet centimet millimet lit meag somb theat", "er", "re", ",s"},
		{"cent", "er", "r", "ed"},
		{"def off pret", "ense", "ence", ",s"},
		{"cance counse dia fue jewe labe leve marve mode quarre signa tota trave", "l", "ll", "ed,ing,er,ers,or,ors,ous"},
		{"enro fulfi insti", "ll", "l", ",s,ment"},
		{"ski wi", "llful", "lful", ",ly"},
		{"gr", "ay", "ey", ",ish"},
		{"m sm", "old", "ould", ",s,y,ed,er,ering"},
		{"pl", "ow", "ough", ",s,ed,ing"},
		{"catal", "og", "ogue", ",s"},
		{"co", "zy", "sy", ""},
		{"s", "kep", "cep", "tic,tics,tical"},
		{"jewel", "ry", "lery", ""},
		{"a", "ir", "ero", "plane,planes"},
	} {
		for stem := range strings.FieldsSeq(family.stems) {
			for ending := range strings.SplitSeq(family.endings, ",") {
				american, british := stem+family.american+ending, stem+family.british+ending
				spellings[american], spellings[british] = spelling{false, british}, spelling{true, american}
			}
		}
	}
	return spellings
}

// respell returns a substitute as the target's sentence would spell it. It fails if
// there are two ways, and the sentence shows neither or both.
func (s *Simplifier) respell(t *target, substitute string) (_ string, ok bool) {
	words := strings.Fields(substitute)
	for i, word := range words {
		own, varies := s.spellings[word]
		if !varies {
			continue
		}
		var alike, unlike bool
		for offset := -reach; offset <= reach; offset++ {
			key := t.key(offset)
			// Many in Britain write "organize", which so speaks only for its own ending.
			if shown, ok := s.spellings[key]; ok && (!strings.Contains(key, "iz") || strings.Contains(word+own.other, "iz")) {
				alike, unlike = alike || shown.british == own.british, unlike || shown.british != own.british
			}
		}
		if alike == unlike {
			return substitute, false
		}
		if unlike {
			words[i] = own.other
		}
	}
	return strings.Join(words, " "), true
}
