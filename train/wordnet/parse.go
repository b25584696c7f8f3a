package wordnet

// The files are those of the manual pages wndb(5) and cntlist(5). A synset's
// offset serves only as its name, so a copy with other line endings reads the
// same. Data files come first and number the synsets. Then pointers are joined
// up, the index files rank each lemma's senses, and tag counts are matched by
// sense key, since the sense numbers in cntlist.rev are out of date.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type parser struct {
	w       *WordNet
	ids     map[address]uint32
	pending []pendingSynset // by synset
	lexIDs  []int           // by place in members.Items

	senses           map[int][]uint32 // by word
	bases, irregular map[int][]form
	counts           map[senseKey]uint32
}

// An address is how the files name a synset.
type address struct {
	pos    POS
	offset int
}

type pendingSynset struct {
	address
	satellite bool
	pointers  []pointer
	targets   []address // of the pointers
}

// A senseKey is the parts of a name such as "handy%5:00:00:accessible:00".
type senseKey struct {
	lemma, head                  string
	kind, lexFile, lexID, headID int
}

const satelliteKind = 5 // the other kinds are POS + 1

func parse(files map[string]string) (*WordNet, error) {
	p := &parser{
		w: new(WordNet), ids: map[address]uint32{}, counts: map[senseKey]uint32{},
		senses: map[int][]uint32{}, bases: map[int][]form{}, irregular: map[int][]form{},
	}
	for pos := range NumPOS {
		for _, file := range []struct {
			name string
			line func(*record, POS)
		}{{dataFile(pos), p.synset}, {indexFile(pos), p.lemma}, {exceptionFile(pos), p.exception}} {
			if err := eachRecord(file.name, files[file.name], func(r *record) { file.line(r, pos) }); err != nil {
				return nil, err
			}
		}
	}
	if err := eachRecord(countsFile, files[countsFile], p.count); err != nil {
		return nil, err
	}
	if err := p.joinPointers(); err != nil {
		return nil, err
	}
	for i := range p.w.words.Len() {
		p.w.senses.Add(p.senses[i]...)
		p.w.bases.Add(p.bases[i]...)
		p.w.irregular.Add(p.irregular[i]...)
	}
	return p.w, p.rankAndCount()
}

// synset reads: offset lexfile type n (word lexid)… n (symbol offset type words)… | gloss
func (p *parser) synset(r *record, pos POS) {
	w, id := p.w, uint32(len(p.pending))
	s := pendingSynset{address: address{pos, r.number(10, 31)}}
	if _, ok := p.ids[s.address]; ok {
		r.fail("synset %08d occurs twice", s.offset)
	}
	w.synsets = append(w.synsets, synset{pos, uint8(r.number(10, 8))})
	s.satellite = r.field() == "s"

	members := make([]member, r.number(16, 8))
	if len(members) == 0 {
		r.fail("the synset has no words")
	}
	for i := range members {
		spelling := strings.ReplaceAll(unmarked(r.field()), "_", " ")
		word, _ := w.words.Add(key(spelling))
		if spelling == w.words.At(word) {
			spelling = ""
		}
		w.spellings.Add(spelling)
		members[i], p.lexIDs = member{word: uint32(word), synset: id}, append(p.lexIDs, r.number(16, 8))
	}
	w.members.Add(members...)

	for n := r.number(10, 16); n > 0 && r.err == nil; n-- {
		relation, offset, pos, words := slices.Index(relationSymbols, r.field()), r.number(10, 31), r.pos(), r.number(16, 16)
		if relation >= 0 {
			s.pointers = append(s.pointers, pointer{relation: Relation(relation), from: uint8(words >> 8), to: uint8(words)})
			s.targets = append(s.targets, address{pos, offset})
		}
	}
	_, gloss, ok := strings.Cut(r.rest, "|")
	if !ok {
		r.fail("the synset has no gloss")
	}
	w.glosses.Add(strings.TrimSpace(gloss))
	p.ids[s.address], p.pending = id, append(p.pending, s)
}

// unmarked removes the mark of where an adjective may stand: "galore(ip)".
func unmarked(word string) string {
	for _, mark := range []string{"(a)", "(p)", "(ip)"} {
		word = strings.TrimSuffix(word, mark)
	}
	return word
}

// lemma reads: lemma type senses n symbol… senses tagged offset…
func (p *parser) lemma(r *record, pos POS) {
	lemma, _, senses := key(r.field()), r.pos(), r.number(10, 16)
	for n := r.number(10, 8) + 2; n > 0; n-- {
		r.field()
	}
	word, _ := p.w.words.Add(lemma)
	for ; senses > 0 && r.err == nil; senses-- {
		offset, place := r.number(10, 31), -1
		if id, ok := p.ids[address{pos, offset}]; ok {
			// Of "Earth" and "earth" in one synset, the lower-case one stands for both.
			for i, end := p.w.members.Span(int(id)); i < end; i++ {
				if int(p.w.members.Items[i].word) == word && (place < 0 || p.w.spellings.At(i) == "") {
					place = i
				}
			}
		}
		if place < 0 {
			r.fail("%s has no synset %08d with the word %.40q", dataFile(pos), offset, lemma)
			return
		}
		p.senses[word] = append(p.senses[word], uint32(place))
	}
}

// exception reads: form base…
func (p *parser) exception(r *record, pos POS) {
	add := func(table map[int][]form, from, to int) {
		if f := (form{uint32(to), uint32(pos)}); !slices.Contains(table[from], f) {
			table[from] = append(table[from], f)
		}
	}
	word, _ := p.w.words.Add(key(r.field()))
	for more := true; more; more = r.rest != "" {
		base, _ := p.w.words.Add(key(r.field()))
		// A word is listed as its own base to keep the rules off it.
		if add(p.bases, word, base); base != word {
			add(p.irregular, base, word)
		}
	}
}

// count reads: lemma%type:lexfile:lexid:head:headid number count
func (p *parser) count(r *record) {
	name := r.field()
	lemma, rest, _ := strings.Cut(name, "%")
	parts := strings.Split(rest, ":")
	if len(parts) != 5 {
		r.fail("%.40q is not a sense key", name)
		return
	}
	k := senseKey{lemma: key(lemma), head: key(unmarked(parts[3]))}
	k.kind, k.lexFile, k.lexID = r.parse(parts[0], 10, 8), r.parse(parts[1], 10, 8), r.parse(parts[2], 10, 8)
	if k.head != "" {
		k.headID = r.parse(parts[4], 10, 8)
	}
	r.field()
	p.counts[k] = uint32(r.number(10, 31))
}

func (p *parser) joinPointers() error {
	for _, s := range p.pending {
		for i, target := range s.targets {
			id, ok := p.ids[target]
			if !ok {
				return fmt.Errorf("%s: synset %08d points to %08d, which %s lacks", dataFile(s.pos), s.offset, target.offset, dataFile(target.pos))
			}
			s.pointers[i].synset = id
		}
		p.w.pointers.Add(s.pointers...)
	}
	return nil
}

func (p *parser) rankAndCount() error {
	w := p.w
	if len(w.synsets) == 0 {
		return fmt.Errorf("%s holds no synsets", landmark)
	}
	for place := range w.members.Items {
		m := &w.members.Items[place]
		s, senses := p.pending[m.synset], w.senses.At(int(m.word))
		i := slices.IndexFunc(senses, func(other uint32) bool { return w.members.Items[other].synset == m.synset })
		if i < 0 {
			return fmt.Errorf("%s does not list synset %08d under %.40q", indexFile(s.pos), s.offset, w.words.At(int(m.word)))
		}
		m.rank = uint32(i - slices.IndexFunc(senses, func(other uint32) bool { return w.posOf(other) == s.pos }))
		// Spellings of one word in one synset share the greater of their counts.
		own, count := w.members.At(int(m.synset)), p.counts[p.senseKey(place)]
		for j := range own {
			if own[j].word == m.word {
				own[j].count = max(own[j].count, count)
			}
		}
	}
	return nil
}

func (p *parser) senseKey(place int) senseKey {
	w, m := p.w, p.w.members.Items[place]
	s := w.synsets[m.synset]
	k := senseKey{lemma: w.words.At(int(m.word)), kind: int(s.pos) + 1, lexFile: int(s.lexFile), lexID: p.lexIDs[place]}
	if p.pending[m.synset].satellite {
		if heads := (Synset{w, int(m.synset)}).Related(Similar); len(heads) > 0 {
			head, _ := w.members.Span(heads[0].id)
			k.kind, k.head, k.headID = satelliteKind, w.sense(head).Lemma, p.lexIDs[head]
		}
	}
	return k
}

// A record is the unread part of a line. It keeps its first fault, and gives
// zero values for what it cannot read.
type record struct {
	rest string
	err  error
}

// eachRecord skips the licence, whose lines are indented.
func eachRecord(name, text string, read func(*record)) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		r := record{rest: strings.TrimRight(line, " \r\n")}
		if r.rest == "" || r.rest[0] == ' ' {
			continue
		}
		if read(&r); r.err != nil {
			return fmt.Errorf("%s:%d: %w", name, number, r.err)
		}
	}
	return nil
}

func (r *record) fail(format string, args ...any) {
	if r.err == nil {
		r.err = fmt.Errorf(format, args...)
	}
}

func (r *record) field() (field string) {
	if field, r.rest, _ = strings.Cut(strings.TrimLeft(r.rest, " "), " "); field == "" {
		r.fail("the line is cut short")
	}
	return field
}

func (r *record) number(base, bits int) int { return r.parse(r.field(), base, bits) }

func (r *record) parse(field string, base, bits int) int {
	n, err := strconv.ParseUint(field, base, bits)
	if err != nil {
		r.fail("want a number below %d, not %.40q", 1<<bits, field)
		return 0
	}
	return int(n)
}

func (r *record) pos() POS {
	switch field := r.field(); field {
	case "n":
		return Noun
	case "v":
		return Verb
	case "a", "s":
		return Adjective
	case "r":
		return Adverb
	default:
		r.fail("want a part of speech, not %.40q", field)
		return Noun
	}
}
