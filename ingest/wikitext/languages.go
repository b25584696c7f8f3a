package wikitext

import "bytes"

// foreignByName writes {{lang-fr|text|transliteration|translation}}.
func foreignByName(c *call) {
	c.label(c.name[len("lang-"):], c.get("text|1"))
	c.format("{text|1}[, romanized: {translit|r|2}][, lit. ‘{lit|translation|3}’]")
}

// foreignByArg writes {{langx|fr|text|transliteration|translation}}.
func foreignByArg(c *call) {
	c.label(c.get("code|1"), c.get("text|2"))
	c.format("{text|2}[, romanized: {translit|3}][, lit. ‘{lit|translation|4}’]")
}

// label writes the name of a language and a colon, if it is known and wanted,
// and there is text to follow.
func (c *call) label(code, text []byte) {
	if name := languageName(code); name != "" && len(text) > 0 && c.english && !c.no("label|labels") {
		c.print(name)
		c.print(": ")
	}
}

var chineseFields = []struct{ keys, label string }{
	{"c|1", "Chinese: "}, {"s", "simplified Chinese: "}, {"t", "traditional Chinese: "}, {"p|hp", "pinyin: "},
	{"w", "Wade–Giles: "}, {"j", "Jyutping: "}, {"l", "lit. "},
}

func chinese(c *call) {
	both := len(c.get("s")) > 0 && len(c.get("t")) > 0
	for _, field := range chineseFields {
		text := c.get(field.keys)
		if len(text) == 0 {
			continue
		}
		if len(c.out) > 0 {
			c.print("; ")
		}
		switch {
		case c.no("labels") || !c.english:
		case !both && (field.keys == "s" || field.keys == "t"):
			c.print("Chinese: ")
		default:
			c.print(field.label)
		}
		c.write(text)
	}
}

// etymology writes triples of a language, a word and its meaning.
func etymology(c *call) {
	c.print("from")
	for n := 1; n <= c.count(); n += 3 {
		if n > 1 {
			c.print(" and")
		}
		c.print(" ")
		c.print(languageName(c.arg(n)))
		c.print(" ")
		c.write(c.arg(n + 1))
		if meaning := c.arg(n + 2); len(meaning) > 0 {
			c.print(" ‘")
			c.write(meaning)
			c.print("’")
		}
	}
}

func languageName(code []byte) string {
	if name, ok := languageNames[string(code)]; ok {
		return name
	}
	code, _, _ = bytes.Cut(code, []byte("-"))
	return languageNames[string(code)]
}

var languageNames = map[string]string{
	"af": "Afrikaans", "am": "Amharic", "ang": "Old English", "ar": "Arabic", "arc": "Aramaic", "arz": "Egyptian Arabic",
	"az": "Azerbaijani", "be": "Belarusian", "ber": "Berber", "bg": "Bulgarian", "bn": "Bengali", "bo": "Tibetan",
	"br": "Breton", "bs": "Bosnian", "ca": "Catalan", "co": "Corsican", "cop": "Coptic", "cs": "Czech", "cy": "Welsh",
	"da": "Danish", "de": "German", "el": "Greek", "ell": "Greek", "en": "English", "enm": "Middle English",
	"eo": "Esperanto", "es": "Spanish", "et": "Estonian", "eu": "Basque", "fa": "Persian", "fi": "Finnish",
	"fil": "Filipino", "fo": "Faroese", "fr": "French", "fro": "Old French", "fy": "West Frisian", "ga": "Irish",
	"gd": "Scottish Gaelic", "gl": "Galician", "gr": "Greek", "grc": "Ancient Greek", "grc-gre": "Greek",
	"gu": "Gujarati", "haw": "Hawaiian", "he": "Hebrew", "hi": "Hindi", "hr": "Croatian", "hu": "Hungarian",
	"hy": "Armenian", "id": "Indonesian", "is": "Icelandic", "it": "Italian", "ja": "Japanese", "ka": "Georgian",
	"kk": "Kazakh", "km": "Khmer", "kn": "Kannada", "ko": "Korean", "ku": "Kurdish", "kw": "Cornish", "ky": "Kyrgyz",
	"la": "Latin", "lat": "Latin", "lb": "Luxembourgish", "lo": "Lao", "lt": "Lithuanian", "lv": "Latvian",
	"mi": "Māori", "mk": "Macedonian", "ml": "Malayalam", "mn": "Mongolian", "mr": "Marathi", "ms": "Malay",
	"mt": "Maltese", "my": "Burmese", "nah": "Nahuatl", "nb": "Norwegian", "ne": "Nepali", "nl": "Dutch",
	"no": "Norwegian", "non": "Old Norse", "oc": "Occitan", "ota": "Ottoman Turkish", "pa": "Punjabi", "pl": "Polish",
	"ps": "Pashto", "pt": "Portuguese", "qu": "Quechua", "ro": "Romanian", "ru": "Russian", "rus": "Russian",
	"sa": "Sanskrit", "sco": "Scots", "sh": "Serbo-Croatian", "si": "Sinhala", "sk": "Slovak", "sl": "Slovene",
	"so": "Somali", "sq": "Albanian", "sr": "Serbian", "sv": "Swedish", "sw": "Swahili", "syr": "Syriac", "ta": "Tamil",
	"te": "Telugu", "tg": "Tajik", "th": "Thai", "tk": "Turkmen", "tl": "Tagalog", "tr": "Turkish", "tt": "Tatar",
	"uk": "Ukrainian", "ur": "Urdu", "uz": "Uzbek", "vi": "Vietnamese", "yi": "Yiddish", "zh": "Chinese", "zu": "Zulu",
}
