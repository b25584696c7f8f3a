package inflect

import (
	"slices"
	"strings"
)

// Each entry is a base, its past and its participle. The last is left out if it is
// like the past, and both are if they are like the base.
const irregularVerbs = `arise,arose,arisen awake,awoke,awoken be,was,been bear,bore,borne beat,beat,beaten
become,became,become befall,befell,befallen beget,begot,begotten begin,began,begun behold,beheld bend,bent
beset bet bid bind,bound bite,bit,bitten bleed,bled blow,blew,blown break,broke,broken breed,bred
bring,brought broadcast build,built burst buy,bought cast catch,caught choose,chose,chosen cling,clung
come,came,come cost creep,crept cut deal,dealt dig,dug do,did,done draw,drew,drawn drink,drank,drunk
drive,drove,driven dwell,dwelt eat,ate,eaten fall,fell,fallen feed,fed feel,felt fight,fought find,found
flee,fled fling,flung fly,flew,flown forbid,forbade,forbidden forget,forgot,forgotten forgive,forgave,forgiven
forgo,forwent,forgone forsake,forsook,forsaken freeze,froze,frozen get,got give,gave,given go,went,gone
grind,ground grow,grew,grown hang,hung have,had hear,heard hide,hid,hidden hit hold,held hurt keep,kept
kneel,knelt know,knew,known lay,laid lead,led leave,left lend,lent let lie,lay,lain light,lit lose,lost
make,made mean,meant meet,met offset partake,partook,partaken pay,paid prove,proved,proven put quit read rid
ride,rode,ridden ring,rang,rung rise,rose,risen run,ran,run say,said see,saw,seen seek,sought sell,sold
send,sent set sew,sewed,sewn shake,shook,shaken shed shine,shone shoot,shot show,showed,shown
shrink,shrank,shrunk shut sing,sang,sung sink,sank,sunk sit,sat slay,slew,slain sleep,slept slide,slid
sling,slung slit smite,smote,smitten sow,sowed,sown speak,spoke,spoken speed,sped spend,spent spin,spun
spit,spat split spread spring,sprang,sprung stand,stood steal,stole,stolen stick,stuck sting,stung
stink,stank,stunk strew,strewed,strewn stride,strode,stridden strike,struck string,strung strive,strove,striven
swear,swore,sworn sweep,swept swell,swelled,swollen swim,swam,swum swing,swung take,took,taken teach,taught
tear,tore,torn tell,told think,thought throw,threw,thrown thrust tread,trod,trodden wake,woke,woken
wear,wore,worn weave,wove,woven weep,wept win,won wind,wound wring,wrung write,wrote,written`

// Each entry is a base, its third person and its gerund.
const irregularPresents = `be,is,being begin,begins,beginning do,does,doing forbid,forbids,forbidding
forget,forgets,forgetting go,goes,going have,has,having singe,singes,singeing`

// Each entry is a singular and its plural, which is left out if it is the same.
// Nouns that have no plural in everyday use count as such.
const irregularNouns = `alga,algae alumnus,alumni appendix,appendices axis,axes bacterium,bacteria cactus,cacti
calf,calves child,children corpus,corpora criterion,criteria curriculum,curricula datum,data echo,echoes elf,elves
embargo,embargoes foot,feet fungus,fungi genus,genera goose,geese half,halves hero,heroes hoof,hooves knife,knives
larva,larvae leaf,leaves life,lives loaf,loaves locus,loci louse,lice man,men matrix,matrices medium,media
millennium,millennia mosquito,mosquitoes mouse,mice nucleus,nuclei ox,oxen person,people phenomenon,phenomena
potato,potatoes quiz,quizzes radius,radii scarf,scarves self,selves shelf,shelves spectrum,spectra stimulus,stimuli
stratum,strata thief,thieves tomato,tomatoes tooth,teeth tornado,tornadoes torpedo,torpedoes vertebra,vertebrae
vertex,vertices veto,vetoes volcano,volcanoes wife,wives wolf,wolves woman,women
advice aircraft baggage cattle clothes clothing deer equipment evidence fish furniture garbage headquarters
homework information knowledge livestock luggage machinery means money music news offspring personnel
police progress research rubbish salmon series sheep software spacecraft species staff stuff traffic trash trout`

// Each entry is an adjective, its comparative and its superlative.
const irregularAdjectives = `good,better,best bad,worse,worst far,further,furthest well,better,best much,more,most`

// verbPrefixes keep the forms of the verb that they are put before.
const verbPrefixes = "fore inter mis out over re un under up with"

// falseCompounds only look like compounds of an irregular word.
var falseCompounds = []string{"relay", "german", "shaman", "talisman", "ottoman"}

type form struct {
	lemma string
	tag   Tag
}

// irregulars hold the lists above, both ways round.
type irregulars struct {
	spelling map[form]string
	lemmas   map[string][]string
}

func newIrregulars() irregulars {
	odd := irregulars{map[form]string{}, map[string][]string{}}
	add := func(list string, tags ...Tag) {
		for entry := range strings.FieldsSeq(list) {
			words := strings.Split(entry, ",")
			for i, tag := range tags {
				word := words[min(i+1, len(words)-1)]
				odd.spelling[form{words[0], tag}] = word
				odd.lemmas[word] = append(odd.lemmas[word], words[0])
			}
		}
	}
	add(irregularVerbs, Past, Participle)
	add(irregularPresents, Third, Gerund)
	add(irregularNouns, Plural)
	add(irregularAdjectives, Comparative, Superlative)
	return odd
}

// of returns the irregular form of a lemma, or of a compound such as "overtake" or
// "grandchild".
func (odd irregulars) of(lemma string, tag Tag) (string, bool) {
	if word, ok := odd.spelling[form{lemma, tag}]; ok {
		return word, true
	}
	if slices.Contains(falseCompounds, lemma) {
		return "", false
	}
	if tag == Plural {
		for _, end := range [...]string{"woman", "man", "child", "wife", "knife", "shelf", "wolf", "fish"} {
			if start, ok := strings.CutSuffix(lemma, end); ok && len(start) > 2 {
				return start + odd.spelling[form{end, tag}], true
			}
		}
		return "", false
	}
	for prefix := range strings.FieldsSeq(verbPrefixes) {
		if rest, ok := strings.CutPrefix(lemma, prefix); ok {
			if word, ok := odd.spelling[form{rest, tag}]; ok {
				return prefix + word, true
			}
		}
	}
	return "", false
}
