package tokenize

import (
	"slices"
	"strings"
	"testing"
)

// In tokenCases, spaces separate the tokens wanted and " | " the sentences.
var tokenCases = []struct{ name, text, want string }{
	{"empty", " \r\n\t\x00", ""},
	{"plain", "The old mill, long idle, ground uncharacteristically slowly.", "The old mill , long idle , ground uncharacteristically slowly ."},
	{"clitics", "I'm sure they'd say it's ours, we've won and you'll see", "I 'm sure they 'd say it 's ours , we 've won and you 'll see"},
	{"negation", "can't won't DON'T shouldn't've", "ca n't wo n't DO N'T should n't 've"},
	{"fused", "Cannot stop, gonna go, gotta run, cannons and wannabes remain", "Can not stop , gon na go , got ta run , cannons and wannabes remain"},
	{"possessives", "the millers' sacks, the U.S.'s, the 1990's, (it)'s", "the millers ' sacks , the U.S. 's , the 1990 's , ( it ) 's"},
	{"inner apostrophes", "o'clock d'état ma'am", "o'clock d'état ma'am"},
	{"elisions", "'Tis the '90s, get 'em, rock 'n' roll in '69", "'T is the '90s , get 'em , rock 'n' roll in '69"},
	{"curly apostrophes", "don’t it’s o’clock ’80s isnʼt dogs’", "do n't it 's o'clock '80s is n't dogs '"},
	{"double quotes", `a "mill" ("old") said:"go" and " so " on`, "a `` mill '' ( `` old '' ) said : `` go '' and `` so '' on"},
	{"single quotes", `the letter 's' and 'two words', '12,000 sacks'`, "the letter ` s ' and ` two words ' , ` 12,000 sacks '"},
	{"nested quotes", `"'Stop,' she said 'now'"`, "`` ` Stop , ' she said ` now ' ''"},
	{"curly quotes", "“a ‘b’ c” «d» „e“", "`` a ` b ' c '' `` d '' `` e ''"},
	{"inches", `a 12" wheel and "a hub"`, "a 12 '' wheel and `` a hub ''"},
	{"hyphens", "well-known pre- and post\u2011war U.S.-led", "well-known pre - and post-war U.S.-led"},
	{"dashes", "one--two—three 1914–18 - four", "one -- two -- three 1914 -- 18 - four"},
	{"numbers", "100,000 3.14 .5 -7 +2 8:30 1/2 19th 5km 1990,then", "100,000 3.14 .5 -7 +2 8:30 1/2 19th 5km 1990 , then"},
	{"money", "$5 US$1.7 £3 €4.50 12% #1", "$ 5 US$ 1.7 £ 3 € 4.50 12 % # 1"},
	{"joined", "and/or AT&T salt&vinegar snake_case", "and/or AT&T salt & vinegar snake_case"},
	{"entities", "a &amp; b&#160;c", "a &amp; b &#160; c"},
	{"brackets", "f(x) [1] {y}", "f ( x ) [ 1 ] { y }"},
	{"markers", "<s> </s>", "< s > < / s >"},
	{"ellipses", "well... maybe… or . . . not.... Then", "well ... maybe ... or . . . not ... . | Then"},
	{"URLs", "See https://example.org/a_(b)?c=d&e=1#f, (www.example.org/~x).", "See https://example.org/a_(b)?c=d&e=1#f , ( www.example.org/~x ) ."},
	{"e-mail", "Write to <mill.office+flour@mail.example.org>. Or a+b@ c", "Write to < mill.office+flour@mail.example.org > . | Or a + b @ c"},
	{"tokenised", "`` I ca n't , '' it 's said -LRB- etc. -RRB- . '' Yes .", "`` I ca n't , '' it 's said -LRB- etc. -RRB- . '' | Yes ."},

	{"marks and scripts", "cafe\u0301 мельница, हिन्दी 東京 km²", "cafe\u0301 мельница , हिन्दी 東京 km²"},
	{"odd spaces", "\ufeff5\u00a0km\u200baway\u200e \u2009now", "5 km away now"},
	{"soft hyphen", "wind\u00admill\u00ad turns", "windmill turns"},
	{"non-joiner", "می\u200cروم", "می\u200cروم"},
	{"emoji", "go👍🏽👩\u200d🌾🇳🇱🇧🇪❤\ufe0f", "go 👍🏽 👩\u200d🌾 🇳🇱 🇧🇪 ❤\ufe0f"},
	{"not UTF-8", "na\xefve \xff", "na\ufffdve \ufffd"},

	{"sentences", "It turns. Does it? It does!! good. then", "It turns . | Does it ? | It does !! | good . | then"},
	{"lines", "One\r\n\r\nMr.\nTwo\rthree\u2028four", "One | Mr. | Two three | four"},
	{"closers", `He said "Stop." (It did.) "Why?" she asked.`, "He said `` Stop . '' | ( It did . ) | `` Why ? '' she asked ."},
	{"opening quote", `It ended. "'Tis over." 'Yes.'`, "It ended . | `` 'T is over . '' | ` Yes . '"},
	{"titles", "Mr. and Mrs. Mole met Prof. Toad on St. Mill Rd. today.", "Mr. and Mrs. Mole met Prof. Toad on St. Mill Rd. today ."},
	{"initials", "J. A. Mole took vitamin C. It helped, as did plan B.", "J. A. Mole took vitamin C. | It helped , as did plan B ."},
	{"final abbreviation", "The U.S. Army left the U.S. It took oats, etc. Rye stayed in the U.K.", "The U.S. Army left the U.S. | It took oats , etc. | Rye stayed in the U.K."},
	{"lead-ins", "Mills, e.g. The Post Mill vs. The Smock Mill", "Mills , e.g. The Post Mill vs. The Smock Mill"},
	{"also words", "No. 5 said no. Fig. 2 shows a fig. Jan. 3 suits Jan. Good.", "No. 5 said no . | Fig. 2 shows a fig . | Jan. 3 suits Jan . | Good ."},
	{"unlisted", "It took 3 hrs. to reach Rte., then ASP.NET. Done", "It took 3 hrs. to reach Rte. , then ASP.NET . | Done"},
	{"units and parts", "It hit 9 km/h. Oats dry at 40 °C. Grade type-A. Ex-Gov. J.-P. Mole agreed.: 12", "It hit 9 km/h . | Oats dry at 40 ° C . | Grade type-A . | Ex-Gov. J.-P. Mole agreed . : 12"},
	{"name with a mark", "Flour! is a musical.", "Flour ! is a musical ."},
	{"list number", "1. Grind it. 2. Sift it.", "1 . Grind it . | 2 . Sift it ."},
	{"missing space", "It ended.The file mill.txt stayed.", "It ended . | The file mill.txt stayed ."},
	{"ligatures", "The ﬁrst oﬃce had coﬀee, a waﬄe and æther", "The first office had coffee , a waffle and æther"},
	{"accents for apostrophes", "doesn´t isn`t They´ve I`m o´clock O`Brien God′s the 1990´s dogs´ ´em", "does n't is n't They 've I 'm o'clock O'Brien God 's the 1990 's dogs ' 'em"},
	{"a turned apostrophe", "It‘s what we‘ll call ‘s’ or ‘mill’", "It 's what we 'll call ` s ' or ` mill '"},
	{"backticks and primes", "`ls` and `int`s, 5′UTR x′y 43′S", "` ls ` and ` int ` s , 5 ′ UTR x ′ y 43 ′ S"},

	{"emphasis", `a _very_ __cold__ ___wet___ day, _not at all_ _well_-known, "Is it _yours_?"`, "a very cold wet day , not at all well-known , `` Is it yours ? ''"},
	{"emphasis and its neighbours", `_Don't_ see _Mr. Mole_'s (_it's_ late). _It ended. "Good."_ Then *_go_*`, "Do n't see Mr. Mole 's ( it 's late ) . | It ended . | `` Good . '' | Then * go *"},
	{"identifiers", "snake_case _private __init__ __init__.py __a_b__ ____ a _ b", "snake_case _private __init__ __init__.py __a_b__ ____ a _ b"},

	{"notes in brackets", `It shut.[4] It is old.[5][6]:23 "Why?"[a] Ask,[7, 9–11] then go. [note 2] It leans[citation needed] now.[^1]`, "It shut . | It is old . | `` Why ? '' | Ask , then go . | It leans now ."},
	{"note without a space", "It shut in 1931.[4]Nobody came.", "It shut in 1931 . | Nobody came ."},
	{"brackets that are no notes", `items[2] in [4], "[a] mill" ...[i]t is. [5] shows it.[1](x)`, "items [ 2 ] in [ 4 ] , `` [ a ] mill '' ... [ i ] t is . | [ 5 ] shows it . | [ 1 ] ( x )"},
	{"bare notes", `It went south.3 It hurt.12,14-16 "Stop."4 Mole et al.5 found DNA.6 It rose 5%.7 So is it in 1931.2 It is.8`, "It went south . | It hurt . | `` Stop . '' | Mole et al. found DNA . | It rose 5 % . | So is it in 1931 . | It is ."},
	{"numbers that are no notes", "See Fig.3 Or v1.2 Or 3.14 Or libc.so.6 Or H.264 Or ls.1 Or backup.1 now", "See Fig.3 Or v1.2 Or 3.14 Or libc.so.6 Or H.264 Or ls.1 Or backup.1 now"},
	{"raised notes", "The water¹ froze,² in winter.¹² It¹,³ thawed in 1931⁴ (slowly)⁵.", "The water froze , in winter . | It thawed in 1931 ( slowly ) ."},
	{"powers", "5 m² km² cm³ 9 metres² x⁴ mc² 10¹ 1024² sin² ¹⁴C H₂O (a+b)²", "5 m² km² cm³ 9 metres² x⁴ mc² 10¹ 1024² sin² ¹⁴C H₂O ( a + b ) ²"},

	{"more missing spaces", "The mill shut.Nobody came to London.Farmers didn't.Mr.Mole left in 1931.Émile did so.We saw the Solar System.It", "The mill shut . | Nobody came to London . | Farmers did n't . | Mr. Mole left in 1931 . | Émile did so . | We saw the Solar System . | It"},
	{"missing space after a package's name", "He lit a torch.Bats flew. We did math.The bell rang.3The end.", "He lit a torch . | Bats flew . | We did math . | The bell rang . | The end ."},
	{"names with a stop", "Use sync.Once or os.Path or fmt.Println or time.Duration or strings.Cut or java.util.List or Example.Com or mill.TXT or ann.Mole@example.org or mill.getName or mill.Grind.", "Use sync.Once or os.Path or fmt.Println or time.Duration or strings.Cut or java.util.List or Example.Com or mill.TXT or ann.Mole@example.org or mill.getName or mill.Grind ."},
	{"other stops", "風車。水車！चक्की। अंत", "風車 。 | 水車 ！ | चक्की । | अंत"},
}

func TestTokens(t *testing.T) {
	for _, tc := range tokenCases {
		t.Run(tc.name, func(t *testing.T) {
			if got := strings.Join(sentences(tc.text), " | "); got != tc.want {
				t.Errorf("%q\n got %s\nwant %s", tc.text, got, tc.want)
			}
			tokenised := strings.ReplaceAll(tc.want, " | ", " ")
			if got := strings.Join(sentences(tokenised), " "); got != tokenised {
				t.Errorf("tokenising twice\n got %s\nwant %s", got, tokenised)
			}
		})
	}
}

// Once they are tokenised, these lose what shows that they are code.
func TestCodeKeepsItsMarks(t *testing.T) {
	const text, want = "Call _f_(x) or time.Now() with _a\nand b_", "Call _f_ ( x ) or time.Now ( ) with _a | and b_"
	if got := strings.Join(sentences(text), " | "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestOffsets(t *testing.T) {
	const text = " “Can’t—wind\u00admill…”"
	var s Scanner
	var got []string
	for s.Reset([]byte(text)); s.Scan(); {
		for _, token := range s.Sentence() {
			got = append(got, text[token.Start:token.End])
		}
	}
	if want := []string{"“", "Ca", "n’t", "—", "wind\u00admill", "…", "”"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestFirstRules(t *testing.T) {
	const text = "The ﬁrst _mill_ doesn´t turn.Nobody¹ came.3 It shut.[4] It fell."
	const want = "The ﬁrst _mill_ doesn ´ t turn.Nobody¹ came.3 It shut . | [ 4 ] It fell ."
	s := Rules(1).Scanner()
	s.Reset([]byte(text))
	if got := strings.Join(scanned(s), " | "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if got := Rules(1).Key("Oﬃce´s"); got != "oﬃce´s" {
		t.Errorf("the key is %q", got)
	}
}

func TestZeroScanner(t *testing.T) {
	var s Scanner
	if s.Scan() || len(s.Sentence()) != 0 {
		t.Error("a Scanner without text has a sentence")
	}
}

func TestEndlessSentenceIsCut(t *testing.T) {
	for _, fragment := range []string{"mill ", "mill, ", "“", "a’s ", "\xff "} {
		text := []byte(strings.Repeat(fragment, 100*maxSentence))
		var s Scanner
		for s.Reset(text); s.Scan(); {
			if n := len(s.Sentence()); n != maxSentence {
				t.Fatalf("%q repeated: a sentence of %d tokens, want %d", fragment, n, maxSentence)
			}
		}
		if cap(s.tokens) > 2*maxSentence || cap(s.spelling) > 8*maxSentence {
			t.Errorf("%q repeated: buffers grew to %d tokens and %d bytes", fragment, cap(s.tokens), cap(s.spelling))
		}
	}
}

func TestEveryAbbreviation(t *testing.T) {
	for word := range abbreviations {
		if len(word) > maxAbbreviation {
			t.Errorf("%q is too long to be looked up", word)
		}
		want := "see " + word + ". 12 for more"
		if got := sentences(want); len(got) != 1 || got[0] != want {
			t.Errorf("got %q, want %q", got, want)
		}
		checkFastPath(t, "see "+word+". Twelve "+strings.ToUpper(word)+". Thirteen for more")
	}
}
