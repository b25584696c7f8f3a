package inflect

import (
	"regexp"
	"strings"
	"sync"
)

// American returns the American spelling of a British key, and any other key as it
// is. It goes by the letters alone, so it also respells some words that America does
// not, such as "advertise". What it makes of those is no word, rather than another
// one: "mourning" does not become "morning".
func American(key string) string {
	for _, r := range americanRules() {
		if strings.Contains(key, r.clue) {
			key = r.british.ReplaceAllString(key, r.american)
		}
	}
	return key
}

// A spellingRule has a clue, letters that every match holds, to spare most words
// the search.
type spellingRule struct {
	clue     string
	british  *regexp.Regexp
	american string
}

var americanRules = sync.OnceValue(func() (rules []spellingRule) {
	add := func(clue, british, american string) {
		rules = append(rules, spellingRule{clue, regexp.MustCompile(british), american})
	}
	add("our", `([aeiou][a-z]*[bdgilmnprtv])our`, "${1}or")                                                 // colour, behaviour
	add("is", `([a-z]{2}[b-df-hj-np-tv-z])is(e[dsr]?|ers|ing(?:ly)?|ations?|ational|abl[ey])$`, "${1}iz$2") // realise
	add("lys", `(al|ol)ys(e[dsr]?|ing)$`, "${1}yz$2")                                                       // analyse
	add("re", `(cent|eat|met|it|ect|ept|ust|[aiu]b|somb|uv|ag)re(s?)$`, "${1}er$2")                         // centre, fibre
	add("red", `(ent|uv)red$`, "${1}ered")                                                                  // centred
	add("ll", `([aeiou][a-z]*[^b]e|ia|na|ta|ua|oo)ll(ed|en|ers?|ing|ors?|ous(?:ly)?)$`, "${1}l$2")          // traveller
	add("ae", `([a-ce-z])ae([a-z]{3})`, "${1}e$2")                                                          // anaemia
	add("oe", `(^|f|rh|an|me|c)oe(str|dem|soph|tus|tal|a|uv|op|liac)`, "${1}e$2")                           // foetus
	add("ence", `(def|off|lic|pret)ence`, "${1}ense")
	add("logue", `(cata|ana)logue`, "${1}log")
	add("gramme", `gramme(s?)$`, "gram$1")
	// The rest are one of a kind. Each respells the words that begin with it.
	for pair := range strings.FieldsSeq(`aeroplane:airplane ageing:aging aluminium:aluminum artefact:artifact
		cheque:check cosy:cozy doughnut:donut enquir:inquir gaol:jail grey:gray jewellery:jewelry judgement:judgment
		kerb:curb maths:math mould:mold moustache:mustache omelette:omelet plough:plow practiz:practic
		pyjama:pajama sceptic:skeptic skilful:skillful sulph:sulf tyre:tire wilful:willful
		yoghurt:yogurt`) {
		british, american, _ := strings.Cut(pair, ":")
		add(british, `^`+british, american)
	}
	add("l", `^(enrol|fulfil|instal|instil|distil)(s|ments?)?$`, "${1}l$2")
	return rules
})
