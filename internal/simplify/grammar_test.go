package simplify_test

import (
	"testing"

	"github.com/lexmill/lexmill/internal/simplify"
)

func withWordNet(t *testing.T, g glossary) simplify.Config {
	cfg, res := config(t, g), g.aligned(t)
	res.WordNet = wordNet(t)
	cfg.Knowledge = simplify.NewKnowledge(res)
	return cfg
}

func TestSubstitutesTakeTheWordsPlace(t *testing.T) {
	rewrites(t, withWordNet(t, glossary{
		"numerous": "many", "enormous": "big", "hazardous": "dangerous", "initial": "first", "sufficient": "enough",
		"fearful": "afraid", "principal": "main", "attend": "go to", "fatty": "fat",
	}),
		"The more numerous group won.", "The most numerous birds are gulls.", "Wolves became less numerous after the war.",
		"I never saw a more enormous ship.", "It is the most [hazardous>dangerous] road.",
		"It was a numerous family.", "The [numerous>many] birds left.",
		"Write your middle initial in the box.", "He signed with a single initial.", "The initial on the ring is worn away.",
		"The [initial>first] guess was wrong.",
		"It is a sufficient reason.", "The reason is [sufficient>enough].",
		"A fearful child hid.", "The child was [fearful>afraid].",
		"That reason is principal.", "It is the [principal>main] reason.",
		"You must attend.", "You must [attend>go to] the class.",
		"It has fatty lumps.",
	)
}

func TestSubstitutesAreSpeltAsTheSentenceIs(t *testing.T) {
	rewrites(t, withWordNet(t, glossary{"demeanour": "behavior", "demeanor": "behaviour", "journeyed": "traveled"}),
		"Her [demeanour>behaviour] was calm.", "Her [demeanor>behavior] was calm.",
		"We [journeyed>travelled] to the centre.", "We [journeyed>traveled] to the center.",
		"We journeyed to the town.", "We journeyed there to organize it.", "We journeyed from the centre to the harbor.",
	)
}
