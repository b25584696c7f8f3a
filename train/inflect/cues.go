package inflect

import (
	"slices"
	"strings"
)

// odds say how much likelier than usual each tag is, in the order of the tags.
type odds [NumTags]float64

// A cue is a class of function words, and what they say of their neighbours.
type cue struct {
	next     odds // of the word after one
	previous odds // of the word before one
}

const (
	prepositions = `about above across after against along amid among amongst around as at before behind below beneath
		alongside amidst beside besides between beyond by concerning despite down during except for from in inside into
		near notwithstanding of off on onto out outside over per regarding through throughout to toward towards under
		unlike until up upon versus via with within without`
	articles    = "a an another each every"
	determiners = "the my your his its our their whose no any some such"
	pointers    = "this her"
	quantities  = "these those many several few both various two three four five"
	modals      = "will would can could shall should may might must do does did 'll 'd ca wo cannot please"
	copulas     = "be is are was were been being am 'm 're become becomes became get gets got seem seems"
	perfects    = "have has had having 've"
	singulars   = "he she it"
	plurals     = "i we you they"
	relatives   = "who which that"
	objects     = "me him us them itself himself herself themselves"
	degrees     = "very too so quite more most less least rather how extremely"
	joiners     = "and or but nor"
	openers     = "if because when while whilst although though since unless whether where whereas whereby wherein albeit lest what why"
)

// IsPreposition reports whether a key is a preposition, or a verb's particle.
func IsPreposition(key string) bool { return listed(prepositions, key) }

// IsDeterminer reports whether a key may start the phrase of a singular noun, as
// "a", "this" and a possessive do.
func IsDeterminer(key string) bool {
	return listed(articles+" "+determiners+" "+pointers+" that which what one either neither 's '", key)
}

// IsFunctionWord reports whether a key belongs to the grammar of English rather
// than its vocabulary, as "the", "would" and "which" do.
func IsFunctionWord(key string) bool {
	lists := [...]string{prepositions, articles, determiners, pointers, quantities, modals, perfects, singulars, plurals,
		relatives, objects, joiners, openers, "be is are was were been being am 'm 're 's not n't than there whom all"}
	return slices.ContainsFunc(lists[:], func(list string) bool { return listed(list, key) })
}

// listed reports whether a key is one of a list's fields.
func listed(list, key string) bool {
	for from := 0; key != ""; {
		i := strings.Index(list[from:], key)
		if i < 0 {
			break
		}
		start, end := from+i, from+i+len(key)
		if (start == 0 || list[start-1] <= ' ') && (end == len(list) || list[end] <= ' ') {
			return true
		}
		from = end
	}
	return false
}

// newCues returns the cue of each function word. The empty word is the edge of a
// sentence. The odds are judgements of grammar, rounded, not fitted figures.
func newCues() map[string]*cue {
	cues := map[string]*cue{}
	add := func(words string, next, previous odds) {
		c := &cue{next, previous}
		for word := range strings.SplitSeq(strings.Join(strings.Fields(words), " "), " ") {
			cues[word] = c
		}
	}
	// What an object, a verb and a pause say of the word before them.
	//              NN NNS VB VBZ VBD VBN VBG JJ JJR JJS RB
	object := odds{.2, .2, 3, 3, 3, 1, 3, .15, .2, .2, 1}
	verb := odds{2, 2.5, .15, .1, .1, .3, .3, .15, .3, .3, .7}
	pause := odds{1.6, 2, .4, .25, .3, .7, .4, .7, .8, .5, 1}
	neutral := odds{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1}

	add(prepositions, odds{1.2, 1.5, .03, .03, .03, .3, 2, 1, 1, .7, .3}, odds{1.1, 1.2, 1, .7, 1, 2.5, 1.2, .5, .5, .3, .8})
	add("of", odds{1.3, 2, .01, .01, .01, .3, 1.5, 1, 1, 1, .2}, odds{2.5, 2.5, .1, .1, .15, .4, .1, .2, .2, .5, .1})
	add("by", cues["for"].next, odds{.5, .6, .3, .3, .5, 10, .3, .2, .2, .2, .6})
	add("to", odds{.4, .5, 7, .02, .02, .1, .5, .4, .4, .3, .3}, odds{.8, .9, 1.3, 1.3, 1.5, 2, 1.5, 1, 1, .5, .8})
	add(articles, odds{2, .03, .005, .005, .01, .3, .3, 3, 2, .1, .3}, object)
	add(determiners+" 's", odds{2, 1.5, .01, .01, .01, .25, .25, 2, 1.5, 5, .15}, object)
	add("'s", odds{1.5, 1.2, .1, .02, .05, 1, 1, 1.8, 1.5, 3, 1}, odds{3, .5, .1, .02, .02, .02, .05, .1, .1, .1, .1})
	add(pointers, odds{2.5, .3, .1, 1.5, .6, .2, .3, 1.2, 1, 1, .5}, object)
	add(quantities, odds{.5, 5, .2, .03, .2, .3, .3, 1.6, 1, 1, .3}, odds{.4, .3, 2, 2, 2, 1, 2, .6, .5, .5, 1})
	add(modals, odds{.06, .06, 10, .02, .03, .08, .08, .1, .3, .2, 2}, verb)
	add(copulas, odds{.25, .25, .04, .02, .02, 6, 4, 3, 3, 1, 2}, verb)
	add(perfects, odds{.4, .5, .05, .02, .03, 10, .2, .6, 1, .3, 1.5}, verb)
	add(singulars, odds{.05, .05, .4, 10, 7, .2, .3, .3, .5, .3, 1.2}, odds{.5, .5, 2, 2, 2, 1, 2, .4, .4, .4, 1.5})
	add(plurals, odds{.04, .1, 7, .05, 6, .15, .3, .1, .3, .2, 1.5}, odds{1, 1, 1.2, 1, 1, .5, .7, .5, .5, .5, 1.5})
	add(relatives, odds{.5, .5, 1.5, 5, 4, .2, .3, .5, .5, .5, 1}, odds{1.2, 1.6, 1, 1.3, 1.2, .7, .8, .5, .5, .5, .7})
	add(objects, odds{.3, .3, 1.5, .3, .5, 1, 1.2, 1, 1.5, .5, 2}, odds{.05, .05, 4, 3, 4, 1.5, 4, .05, .1, .1, .2})
	add(degrees, odds{.3, .4, .1, .05, .05, 1, .4, 5, .5, .3, 3}, odds{.4, .4, 2, 2, 2, 1, 1.5, .3, .3, .3, 1.3})
	add(joiners, neutral, pause)
	add(openers, odds{1, 1.5, .2, .4, .3, 1, 1.5, 1, 1, 1, .7}, odds{1, 1.2, 1.2, .8, .8, 1, 1, .7, .7, .5, 1.2})
	add("than", neutral, odds{.4, .5, .1, .1, .1, .3, .2, 1, 30, .1, 1})
	add(", ; : ( -lrb- --", odds{1, 1, .7, .6, .7, 1, 2, 1, 1, 1, 1.3}, pause)
	add(". ! ? ) -rrb- ", odds{.9, 1, 1, .1, .1, .5, 1, 1, 1, 1, 1.5}, pause)
	cues[""] = cues["."]
	return cues
}

// following returns the odds of each tag after a content word with a given tag.
func following(t Tag) odds {
	switch t {
	case Noun:
		return odds{1.2, 1.1, .25, 1.8, 1.6, .7, .8, .3, .4, .2, .8}
	case Plural:
		return odds{.2, .15, 2, .2, 2.5, 1.5, 1.3, .4, .5, .2, 1.2}
	case Adjective, Comparative, Superlative:
		return odds{2.5, 3, .04, .05, .06, .15, .4, .8, .3, .3, .2}
	case Adverb:
		return odds{.15, .15, 1.5, 1.8, 2, 2.5, 1.5, 2, 2, .7, 1.3}
	default:
		return odds{1, 1.3, .1, .08, .08, .6, .9, 1.1, 1.3, .6, 1.5}
	}
}
