package wordlist_test

import (
	"strings"
	"testing"

	"github.com/lexmill/lexmill/train/wordlist"
)

// vocabulary returns the known entries, a bar and the unknown ones, or else the error.
func vocabulary(text string, known bool) string {
	v, err := wordlist.ReadVocabulary(strings.NewReader(text), "list", known, nil)
	if err != nil {
		return err.Error()
	}
	return strings.ToLower(strings.Join(v.Known, ",") + "|" + strings.Join(v.Unknown, ","))
}

func TestOneListAsPeopleKeepIt(t *testing.T) {
	for _, text := range []string{
		"arcane\nabandon\ngive up\n",
		"\uFEFFArcane\r\n\r\nAbandon\r\nGive up",
		"arcane, abandon, give up",
		"arcane; abandon\n\"give up\"\n",
		`["arcane", "abandon", "give up"]`,
		"1. arcane\n2) to abandon\n3.\tto give sth up\n",
		"1\tarcane\n2\tabandon\n3\tgive up\n",
		"1 arcane\n2 abandon\n3 give up\n",
		"- arcane\n* **abandon**\n•\tgive up\n",
		"- [ ] arcane\n- [ ] abandon\n- [ ] give up\n",
		"arcane (adj.)\nabandon /əˈbændən/ v. B2\ngive up (stop, quit)\n",
		"Words I know\narcane\nabandon\ngive up\n",
		"Vocabulary\n\narcane\nabandon\ngive up\n",
		"Anna\n====\narcane\nUnit 2\nabandon\nVerbs:\n# hard\ngive up\n",
		"My words, week 3\nword\narcane\nabandon\ngive up\n",
		"arcane - secret, rare\nabandon = to leave\ngive up – stop\n",
		"Week 3 vocabulary\narcane: known to few\nabandon: leave\ngive up: stop trying, or hand over\n",
		"arcane - secret\nabandon\ngive up\n",
		"word,meaning\narcane,secret\nabandon,leave\ngive up,stop\n",
		"Class 4B;;\nSpring, 2031;;\nNo.;Meaning;English word\n1;secret;arcane\n;;\n2;leave;abandon\n3;stop;give up\n",
		"English,Spanish\narcane,arcano\nabandon,abandonar\ngive up,rendirse\n",
		"arcane,known to few\nabandon,leave, and never come back\ngive up,stop\n",
		"Glossary\narcane,\"secret,\nand\nrare\"\nabandon,to leave for good\ngive up,to stop trying\n",
		"arcane,adj,secret\nabandon,verb,leave\ngive up,verb,stop\n",
		"arcane     known to few\nabandon    leave\ngive up    stop\n",
		"| Word | Meaning |\n| --- | --- |\n| arcane | secret |\n| abandon | leave |\n| give up | stop |\n",
		"arcane:arcano\nabandon:abandonar\ngive up:rendirse\n",
		"arcane,神秘\nabandon,放弃\ngive up,放弃\n",
		"arcane тайный\nabandon v. to leave\n✓ give up\n",
		"arcane 12\nabandon 7\ngive up 1\n",
		"word,count\narcane,1\nabandon,1\ngive up,0\n",
		"arcane,1\nabandon,1\ngive up,1\n",
		"arcane\tarcano\nabandon\tabandonar\ngive up\trendirse\n",
		"arcane\tknown to few;abandon\tleave;give up\tstop;",
		"#separator:tab\n#html:true\n#tags column:3\n<b>arcane</b>&nbsp;[sound:a.mp3]\tsecret\tx\nThey {{c1::abandon::verb}} it\t\t\ngive up<br>\tstop\t\n",
		"#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n\"#a;B\"\tBasic\tWords\tarcane\tsecret\nq[x\tBasic\tWords\tabandon\tleave\nzz\tBasic\tWords\tgive up\tstop\n",
	} {
		const want = "arcane,abandon,give up"
		if known, unknown := vocabulary(text, true), vocabulary(text, false); known != want+"|" || unknown != "|"+want {
			t.Errorf("%q: got %q and %q", text, known, unknown)
		}
	}
}

func TestAnswersPutWordsInEitherList(t *testing.T) {
	for _, text := range []string{
		"word,known\nboat,yes\narcane,no\nladder,\n",
		"Anna's words\n\nKnown?;Word;Irregular\nTRUE;boat;TRUE\nFALSE;arcane;FALSE\n",
		"word\tmeaning\tI know it\nboat\tship\t1\narcane\tsecret\t0\n",
		"word,unknown\nboat,N\narcane,Y\n",
		"word,don't know\nboat,0\narcane,1\n",
		"word,known,unknown\nboat,x,\narcane,,x\nladder,,\n",
		"Vokabel,known\nboat,✓\narcane,x\n",
		"word known\nboat yes\narcane no\n",
		"word,status\nboat,mastered\narcane,learning\n",
		"boat - known\narcane - unknown\n",
		"boat,known\narcane,unknown\n",
		"Known:\nboat\nUnknown:\narcane\n",
		"# Not known yet\n- arcane - secret\n\n# Known\n- boat\n",
		"Words I know\nboat\n\nWords I don’t know\narcane\n",
		"KNOWN\nboat\n\nUNKNOWN\narcane\n",
	} {
		if known, unknown := vocabulary(text, true), vocabulary(text, false); known != "boat|arcane" || unknown != known {
			t.Errorf("%q: got %q and %q", text, known, unknown)
		}
	}
}

func TestVocabularyInDoubt(t *testing.T) {
	for _, c := range []struct {
		text  string
		known bool
		want  string
	}{
		{"word,known\ndilapidated,no\n", true, "|dilapidated"},
		{"dilapidated,no\n", true, "|dilapidated"},
		{"boat,yes\narcane,no\n", true, "boat|arcane"},
		{"boat,1\narcane,0\n", true, "boat|arcane"},
		{"boat\nship\narcane,no\n", true, "boat,ship|arcane"},
		{"word,known\nboat,x\narcane,\n", true, "boat|"},
		{"word,known\nboat,x\narcane,\n", false, "boat|arcane"},
		{"word,known\nboat,\n", true, "list: holds no words"},
		{"yes, no, word, known\n", true, "yes,no,word,known|"},
		{"known\nunknown\nboat\n", true, "known,unknown,boat|"},
		{"boat\n\nunknown\n\nship\n", true, "boat,unknown,ship|"},
		{"boat\nUnknown words\narcane\n", true, "boat|arcane"},
		{"Unknown words\narcane\n", true, "arcane|"},
		{"machine learning\nbrand new\nget to know\narcane\n", true, "machine learning,brand new,get to know,arcane|"},
		{"yes\nno\n", true, "yes,no|"},
		{"boat ship raft\ncanoe\n", true, "boat,ship,raft,canoe|"},
		{"boat, ship, raft\ncanoe, ice floe, no\noar\n", true, "boat,ship,raft,canoe,ice floe,no,oar|"},
		{"cardiac arrest\nblood pressure\nput up with\n", true, "cardiac arrest,blood pressure,put up with|"},
		{"grey/gray\nturn on/off\na lot\na ladder\nlook after sb/sth\n", true, "grey,gray,turn on,turn off,a lot,ladder,look after|"},

		{"boat,yes\narcane,no\n", false, `list:1: cannot tell whether "yes" in column 2 means`},
		{"boat,x\narcane,\n", true, `list:1: cannot tell whether "x" in column 2 means`},
		{"word,Anna\nboat,yes\narcane,no\n", true, `list:1: cannot tell what "yes" means in the column "Anna"`},
		{"word,known\nboat,yes\narcane,maybe\n", true, `list:3: cannot tell from "maybe" whether "arcane" is known`},
		{"boat,ship\narcane,secret\n", true, `list:1: "boat, ship" could be two words, or a word and its meaning`},
		{"drinks: water, tea\n", true, `list:1: "drinks: water, tea" could be a word and its meaning, or a heading`},
		{"- [x] boat\n- [ ] arcane\n", true, "list:2: only some boxes are ticked"},
		{"boat,\"a ship\narcane,secret\n", true, "list:1: a quote is not closed"},
		{"word,known\n", true, "list: holds no words"},
	} {
		if got := vocabulary(c.text, c.known); got != c.want && (!strings.HasPrefix(c.want, "list:") || !strings.HasPrefix(got, c.want)) {
			t.Errorf("%q: got %q, want %q", c.text, got, c.want)
		}
	}
}

func FuzzReadVocabulary(f *testing.F) {
	f.Add("Words\nword,known\n\"a\nb\",yes\nto go/run,x\n", true)
	f.Add("#separator:tab\n#deck column:1\nd\t{{c1::a}} (b)\t- c: d\n1. e f no", false)
	f.Fuzz(func(t *testing.T, text string, known bool) {
		v, err := wordlist.ReadVocabulary(strings.NewReader(text), "list", known, nil)
		if err != nil && !strings.HasPrefix(err.Error(), "list:") || err == nil && len(v.Known)+len(v.Unknown) == 0 {
			t.Errorf("got %v, %v", v, err)
		}
		for _, entry := range append(v.Known, v.Unknown...) {
			if strings.TrimSpace(entry) == "" || strings.ContainsAny(entry, "\n\t,") {
				t.Errorf("got the entry %q", entry)
			}
		}
	})
}
