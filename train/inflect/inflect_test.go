package inflect_test

import (
	"math"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train"
	"github.com/lexmill/lexmill/train/inflect"
)

func TestInflect(t *testing.T) {
	x := inflect.New(train.Resources{}, nil)
	for tag, pairs := range map[inflect.Tag]string{
		inflect.Plural: "city:cities,day:days,church:churches,monarch:monarchs,crisis:crises,grandchild:grandchildren,human:humans," +
			"fireman:firemen,advice:advice,troops:troops,point of view:points of view,tax bill:tax bills,Hero:heroes,photo:photos",
		inflect.Third:       "go:goes,have:has,try:tries,pass:passes,undo:undoes,give up:gives up",
		inflect.Past:        "stop:stopped,hop:hopped,admit:admitted,visit:visited,panic:panicked,take part:took part,overcome:overcame,relay:relayed,cut:cut,quiz:quizzed",
		inflect.Participle:  "see:seen,undergo:undergone,carry out:carried out,co-write:co-written",
		inflect.Gerund:      "die:dying,see:seeing,make:making,begin:beginning,be:being,fix:fixing,open:opening",
		inflect.Comparative: "big:bigger,happy:happier,good:better,famous:more famous,well known:more well known,tired:more tired",
		inflect.Superlative: "large:largest,bad:worst,important:most important",
	} {
		for pair := range strings.SplitSeq(pairs, ",") {
			lemma, want, _ := strings.Cut(pair, ":")
			if got := x.Inflect(lemma, tag); got != want {
				t.Errorf("%v of %q is %q, want %q", tag, lemma, got, want)
			}
		}
	}
}

func TestRead(t *testing.T) {
	x := inflect.New(train.Resources{}, nil)
	for sentence, want := range map[string]string{
		"She [purchased] a boat .":          "purchase VBD",
		"It was [purchased] by a friend .":  "purchase VBN",
		"They have never [cut] the hedge .": "cut VBN",
		"We hope to [permit] them .":        "permit VB",
		"You need a [permit] .":             "permit NN",
		"It [permits] the use of boats .":   "permit VBZ",
		"Two [permits] were lost .":         "permit NNS",
		"He [took part] in it .":            "take part VBD",
		"The [Children] , too .":            "child NNS",
		"It is [larger] than ours .":        "large JJR",
		"She spoke [glumly] .":              "glumly RB",
	} {
		if got := read(x, sentence); got != want {
			t.Errorf("%s: got %s, want %s", sentence, got, want)
		}
	}
}

// read returns the likeliest lemma and tag of what a sentence has in brackets.
func read(x *inflect.Inflector, sentence string) string {
	before, rest, _ := strings.Cut(sentence, "[")
	phrase, after, _ := strings.Cut(rest, "]")
	best := x.ReadBetween(strings.Fields(before), phrase, strings.Fields(after))[0]
	return best.Lemma + " " + best.Tag.String()
}

func TestArticle(t *testing.T) {
	for want, phrases := range map[string]string{
		"a":  "house,university,European,one-off,useful,unanimous,unit,usual,NATO,UK,U-turn,7,110,",
		"an": `hour,honest,apple,onerous,unusual,unimportant,upon,urgent,umbrella,"odd",élan,MP,x-ray,HTML,8,11,18th,80-year`,
	} {
		for phrase := range strings.SplitSeq(phrases, ",") {
			if got := inflect.Article(phrase); got != want {
				t.Errorf("got %s %s", got, phrase)
			}
		}
	}
}

func TestRelated(t *testing.T) {
	x := inflect.New(train.Resources{}, nil)
	for want, pairs := range map[bool]string{
		true:  "colour:color,organised:organizes,e-mail:email,café:cafe,went:gone,Centre:centers,travelling:traveled,anaemia:anemia",
		false: "four:for,big:large,begin:start,precise:price",
	} {
		for pair := range strings.SplitSeq(pairs, ",") {
			if a, b, _ := strings.Cut(pair, ":"); x.Related(a, b) != want {
				t.Errorf("Related(%q, %q) is not %v", a, b, want)
			}
		}
	}
}

func FuzzReadings(f *testing.F) {
	x := inflect.New(train.Resources{}, nil)
	for _, seed := range []string{"", " ", "-", "a  of", "e", "ies", "more ", "took part", "x- of -", "\xff"} {
		f.Add(seed, "and to")
	}
	f.Fuzz(func(t *testing.T, word, context string) {
		var sum float64
		for _, r := range x.ReadBetween(strings.Split(context, " "), word, strings.Split(context, " ")) {
			sum += r.P
		}
		if !(math.Abs(sum-1) < 1e-9) {
			t.Errorf("the readings of %q sum to %v", word, sum)
		}
		for tag := range inflect.NumTags {
			inflect.Article(x.Inflect(word, tag))
		}
	})
}

func TestSentence(t *testing.T) {
	s := inflect.New(train.Resources{}, nil).Sentence(strings.Fields("THEY Permit it if permits were Purchased"))
	for i, want := range map[int]string{1: "permit VB", 4: "permit NNS", 6: "purchase VBN"} {
		if best := s.Read(i)[0]; best.Lemma+" "+best.Tag.String() != want {
			t.Errorf("token %d: got %v, want %s", i, best, want)
		}
	}
}
