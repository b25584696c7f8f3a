package wikitext

import (
	"cmp"
	"strings"
)

// A Site describes the wiki that pages come from. The zero value is English
// Wikipedia. The canonical English namespace names work on every wiki.
type Site struct {
	Language   string         // the dump's xml:lang
	Namespaces map[int]string // the names in <siteinfo>, by key
}

// A prefixKind says what the part of a title before its colon makes of it.
type prefixKind uint8

const (
	prefixNone     prefixKind = iota // just part of the title
	prefixVisible                    // a namespace or project whose links read as any other
	prefixFile                       // embeds a picture or a recording
	prefixCategory                   // files the page
	prefixTemplate
	prefixLanguage    // names the same article on another Wikipedia
	prefixOwnLanguage // as prefixLanguage on Simple Wikipedia, but on most wikis an ordinary link
)

var (
	commonPrefixes = byName(map[string]prefixKind{
		"file, image": prefixFile,
		"category":    prefixCategory,
		"template":    prefixTemplate,
		"media, talk, user, help, special, project, wikipedia, w, commons, c, meta, m, wikt, wiktionary, s, wikisource": prefixVisible,
		wikipediaLanguages: prefixLanguage,
	})
	namespaceKinds = map[int]prefixKind{6: prefixFile, 10: prefixTemplate, 14: prefixCategory}
)

// wiki is a Site made ready for look-ups.
type wiki struct {
	english  bool
	prefixes map[string]prefixKind // those that differ from commonPrefixes
	closing  map[string]bool       // headings in the wiki's own language
	key      []byte
}

func newWiki(site Site) *wiki {
	language := strings.ToLower(cmp.Or(site.Language, "en"))
	base, _, _ := strings.Cut(language, "-")
	w := &wiki{
		english:  base == "en" || base == "simple",
		prefixes: map[string]prefixKind{language: prefixOwnLanguage},
		closing:  closingHeadings[base],
	}
	for key, name := range site.Namespaces {
		name := string(appendKey(nil, []byte(name)))
		w.prefixes[name] = max(w.prefixes[name], namespaceKinds[key], prefixVisible)
	}
	return w
}

func (w *wiki) prefix(name []byte) prefixKind {
	w.key = appendKey(w.key[:0], name)
	if kind, ok := w.prefixes[string(w.key)]; ok {
		return kind
	}
	return commonPrefixes[string(w.key)]
}

// isClosing reports whether a heading opens a closing section: it is one of
// closingHeadings or a list of them, such as "Notes and references".
func (w *wiki) isClosing(heading []byte) bool {
	w.key = appendKey(w.key[:0], heading)
	known := func(s []byte) bool { return closingHeadings["en"][string(s)] || w.closing[string(s)] }
	rest := w.key
	for i := 0; i < len(rest); i++ {
		var joint int
		switch {
		case hasPrefix(rest[i:], ", and "):
			joint = len(", and ")
		case hasPrefix(rest[i:], " and "):
			joint = len(" and ")
		case rest[i] == ',' || rest[i] == '&' || rest[i] == '/' || rest[i] == ':' && i == len(rest)-1:
			joint = 1
		default:
			continue
		}
		if !known(trim(rest[:i])) {
			return false
		}
		if rest, i = rest[i+joint:], -1; len(rest) == 0 {
			return true
		}
	}
	return known(trim(rest))
}

// closingHeadings holds, by language, the headings of the sections that follow
// an article's prose. The English ones apply everywhere.
var closingHeadings = map[string]map[string]bool{
	"en": setOf(`references, reference, general references, cited references, notes, note, footnotes, endnotes,
		explanatory notes, citations, sources, general sources, cited sources, works cited, cited works, cited texts,
		literature cited, bibliography, general bibliography, further reading, further readings, additional reading,
		more reading, see also, external links, external link, related pages, related page, other websites, other website`),
	"de":  setOf("einzelnachweise, anmerkungen, quellen, belege, fußnoten, literatur, siehe auch, weblinks"),
	"es":  setOf("referencias, notas, fuentes, bibliografía, véase también, enlaces externos"),
	"fr":  setOf("références, notes et références, bibliographie, annexes, voir aussi, articles connexes, liens externes"),
	"it":  setOf("bibliografia, voci correlate, altri progetti, collegamenti esterni"),
	"ltg": setOf("nūruodis, olūti, nūruodis i olūti, verīs taipoš, teiklavītys, literatura"),
	"lv":  setOf("atsauces, piezīmes, atsauces un piezīmes, literatūra, skatīt arī, ārējās saites"),
	"nl":  setOf("referenties, noten, bronnen, literatuur, zie ook, externe links, externe link"),
	"pl":  setOf("przypisy, uwagi, bibliografia, zobacz też, linki zewnętrzne"),
	"pt":  setOf("referências, notas, bibliografia, ver também, ligações externas"),
	"ru":  setOf("примечания, источники, литература, см. также, ссылки"),
	"sv":  setOf("referenser, noter, källor, vidare läsning, se även, externa länkar"),
}

// wikipediaLanguages lists the prefixes of interlanguage links. Their shape
// would not do: "CSI: Miami" is a title.
const wikipediaLanguages = `aa, ab, ace, ady, af, ak, als, alt, am, ami, an, ang, anp, ar, arc, ary, arz, as, ast, atj,
	av, avk, awa, ay, az, azb, ba, ban, bar, bat-smg, bcl, be, be-tarask, be-x-old, bg, bh, bi, bjn, blk, bm, bn, bo,
	bpy, br, bs, bug, bxr, ca, cbk-zam, cdo, ce, ceb, ch, cho, chr, chy, ckb, co, cr, crh, cs, csb, cu, cv, cy, da, dag,
	de, din, diq, dsb, dty, dv, dz, ee, el, eml, en, eo, es, et, eu, ext, fa, ff, fi, fiu-vro, fj, fo, fon, fr, frp, frr,
	fur, fy, ga, gag, gan, gcr, gd, gl, glk, gn, gom, gor, got, gsw, gu, guw, gv, ha, hak, haw, he, hi, hif, ho, hr, hsb,
	ht, hu, hy, hyw, hz, ia, id, ie, ig, ii, ik, ilo, inh, io, is, it, iu, ja, jam, jbo, jv, ka, kaa, kab, kbd, kbp, kcg,
	kg, ki, kj, kk, kl, km, kn, ko, koi, kr, krc, ks, ksh, ku, kv, kw, ky, la, lad, lb, lbe, lez, lfn, lg, li, lij, lld,
	lmo, ln, lo, lrc, lt, ltg, lv, lzh, mad, mai, map-bms, mdf, mg, mh, mhr, mi, min, mk, ml, mn, mni, mnw, mo, mr, mrj,
	ms, mt, mus, mwl, my, myv, mzn, na, nah, nan, nap, nb, nds, nds-nl, ne, new, ng, nia, nl, nn, no, nov, nqo, nrm, nso,
	nv, ny, oc, olo, om, or, os, pa, pag, pam, pap, pcd, pcm, pdc, pfl, pi, pih, pl, pms, pnb, pnt, ps, pt, pwn, qu, rm,
	rmy, rn, ro, roa-rup, roa-tara, ru, rue, rup, rw, sa, sah, sat, sc, scn, sco, sd, se, sg, sgs, sh, shi, shn, si,
	simple, sk, skr, sl, sm, smn, sn, so, sq, sr, srn, ss, st, stq, su, sv, sw, szl, szy, ta, tay, tcy, te, tet, tg, th,
	ti, tk, tl, tly, tn, to, tpi, tr, trv, ts, tt, tum, tw, ty, tyv, udm, ug, uk, ur, uz, ve, vec, vep, vi, vls, vo, vro,
	wa, war, wo, wuu, xal, xh, xmf, yi, yo, yue, za, zea, zgh, zh, zh-classical, zh-min-nan, zh-yue, zu`
