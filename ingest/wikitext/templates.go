package wikitext

var templates = byName(map[string]template{
	"nowrap": wraps(1),
	"lang":   lastArg,
	"chem":   joins("", ""),
	"ndash":  shows("–"),
	"sfn":    leaves(markNote),
})

var families = []family{{"infobox", "", leaves(markBlock)}}

var parserFunctions = map[string]template{}
