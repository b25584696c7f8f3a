package stats

// Text whose files declare no language is taken for English, and in another that
// gives wrong lemmas: German "die" is no form of "dying". A language's commonest
// words make up a fifth or so of any prose in it, so the counts themselves can tell.
// Only such words are held against a corpus, so lists of words, names or codes pass.

import (
	"fmt"
	"strings"
	"sync"

	"github.com/lexmill/lexmill/store"
)

// commonWords has some of the commonest words of each language, English first.
var commonWords = [...]struct{ code, name, words string }{
	{"en", "English", "the of and to is that it for with you are this be have they he she we at by from not"},
	{"de", "German", "der die das und ist nicht ein eine den dem des von mit zu im auf für sich auch ich sie es sind wird"},
	{"fr", "French", "le la les de des du et est un une dans que qui pour pas sur au avec il elle ce je en à"},
	{"es", "Spanish", "el la los las de del y en que es un una por con para se no su al como más lo"},
	{"pt", "Portuguese", "o os de do da dos das e em que é um uma para com não no na por se ao foi"},
	{"it", "Italian", "il la le di del della e è che un una per con non si da nel al sono gli lo dei"},
	{"nl", "Dutch", "de het een en van dat niet op te zijn voor met die er aan ook ik je als wordt"},
	{"sv", "Swedish", "och att det som en ett är på av för med till den har inte om jag de var från"},
	{"da", "Danish or Norwegian", "og det som en et er på af av med til den har ikke om jeg de var fra der"},
	{"pl", "Polish", "w z na się nie że do jest o jak po od przez ale oraz dla są tak za co"},
	{"cs", "Czech", "v se na je že s z o do ve jako pro k ale jsou by od byl za které"},
	{"ro", "Romanian", "și şi de în la cu o un este pe că din nu se care mai pentru să al"},
	{"fi", "Finnish", "ja ei että oli se hän ovat myös mutta kun tai joka ole niin sen kuin kanssa jossa vuonna"},
	{"hu", "Hungarian", "az és hogy nem egy meg volt de csak már ez mint még vagy el van után"},
	{"tr", "Turkish", "ve bir bu da de için ile çok olarak daha en gibi olan ne ama sonra her kadar"},
	{"id", "Indonesian", "yang dan di ini itu dengan untuk dari tidak dalam pada adalah akan ke juga oleh"},
	{"ru", "Russian", "и в не на что с по как это к из он я от для но за его был"},
	{"el", "Greek", "και το η ο του την να με σε για από των τα είναι στο στην που"},
	{"ar", "Arabic", "في من على أن إلى عن مع التي الذي هذا هذه ما لا كان هو"},
}

// languagesOf gives the places in commonWords of each word there.
var languagesOf = sync.OnceValue(func() map[string][]int {
	places := map[string][]int{}
	for i, language := range commonWords {
		for word := range strings.FieldsSeq(language.words) {
			places[word] = append(places[word], i)
		}
	}
	return places
})

// A profile counts the uses and the types of each language's common words.
type profile struct {
	mu        sync.Mutex
	languages [len(commonWords)]struct{ uses, types uint64 }
}

// add does nothing to a nil profile.
func (p *profile) add(word string, uses uint64) {
	if p == nil || uses == 0 {
		return
	}
	for _, i := range languagesOf()[word] {
		p.mu.Lock()
		p.languages[i].uses += uses
		if len(word) > 1 { // a lone Latin letter is as likely a variable or a grade
			p.languages[i].types++
		}
		p.mu.Unlock()
	}
}

// Below these numbers of words, too little is known to refuse a corpus as being in
// another language, or to doubt one that is only unlike English.
const (
	wordsToRefuse = 40
	wordsToDoubt  = 200
)

// check refuses a corpus that is plainly not English, and warns of one that may not be.
func (p *profile) check(info store.Info) (warning string, err error) {
	const (
		consequence = "but no file declares a language, so it is taken for English and given English lemmas"
		otherwise   = "(or language in a configuration); --language en counts it as English"
	)
	if p == nil {
		return "", nil
	}
	best := 1
	for i := 2; i < len(p.languages); i++ {
		if p.languages[i].uses > p.languages[best].uses {
			best = i
		}
	}
	english, other := p.languages[0], p.languages[best]
	isProse := info.Words >= wordsToDoubt && 5*info.Words >= 6*info.Types // a list has each word once
	switch {
	case other.types >= 4 && 16*other.uses >= info.Words && other.uses > 2*english.uses:
		err = fmt.Errorf("the text looks like %s, %s; give its code, as in --language %s %s", commonWords[best].name, consequence, commonWords[best].code, otherwise)
		if info.Words < wordsToRefuse {
			return err.Error(), nil
		}
	case isProse && 30*english.uses < info.Words:
		warning = fmt.Sprintf("the text has few of the commonest English words, %s; name its language with --language %s", consequence, otherwise)
	}
	return warning, err
}
