package align

// Two articles are compared as a small collection of their own: each sentence
// is a document, and each lemma is weighted by how few sentences hold it. So
// the articles' subject, which most sentences name, counts for little, and no
// table of the whole corpus is needed. An inverted index of the normal
// sentences gives each simple one its cosine with them all.
//
// Simple writers often split a sentence. Simple sentences in a row that choose
// the same normal one are therefore joined, and judged together.

import (
	"context"
	"math"
	"strings"

	"github.com/lexmill/lexmill/stats/tokencache"
	"github.com/lexmill/lexmill/tokenize"
)

// The cosines are low because the best substitutions are in the sentences that
// changed most, and a false pair offers few places to link. Below these, recall
// of LexMTurk's answers hardly rises, and precision falls.
const (
	minCosine     = 0.3  // of a sentence pair
	minPartCosine = 0.25 // of one part of a split sentence
)

const (
	minTerms     = 4    // distinct words in a sentence; fewer is a list item
	maxSentences = 4000 // of an article; comparing two is quadratic
)

// addArticles aligns the sentences of the articles that share a title.
func (c *corpus) addArticles(ctx context.Context, cfg Config) error {
	small, large := cfg.Simple, cfg.Normal
	swapped := large.Blocks() < small.Blocks()
	if swapped {
		small, large = large, small
	}
	held := map[string][]string{}
	err := inOrder(ctx, cfg.Workers, small.Blocks(), small.Block, func(docs []tokencache.Document) {
		for _, d := range docs {
			if title := titleKey(d.Title); title != "" && held[title] == nil {
				held[title] = d.Sentences
			}
		}
	})
	if err != nil {
		return err
	}
	type found struct {
		articles, pairs int
		screened
	}
	return inOrder(ctx, cfg.Workers, large.Blocks(), func(i int) (found, error) {
		docs, err := large.Block(i)
		var pairs []Pair
		articles := 0
		for _, d := range docs {
			normal, simple := d.Sentences, held[titleKey(d.Title)]
			if simple == nil {
				continue
			}
			if swapped {
				normal, simple = simple, normal
			}
			articles++
			pairs = append(pairs, alignSentences(normal, simple)...)
		}
		return found{articles, len(pairs), screen(pairs, cfg.Exclude)}, err
	}, func(f found) {
		c.report.ArticlesPaired += f.articles
		c.report.ArticleSentencePairs += f.pairs
		c.add(f.screened)
	})
}

// titleKey keeps letter case, which tells "Red Meat" from "Red meat".
func titleKey(title string) string {
	return strings.TrimSpace(strings.ReplaceAll(title, "_", " "))
}

// alignSentences returns the sentences of two articles that say the same.
func alignSentences(normal, simple []string) []Pair {
	normal, simple = normal[:min(len(normal), maxSentences)], simple[:min(len(simple), maxSentences)]
	s := newSpace(normal, simple)
	partners := s.nearest(len(normal))
	var pairs []Pair
	for start, end := 0, 0; start < len(simple); start = end {
		partner := partners[start]
		for end < len(simple) && partners[end] == partner {
			end++
		}
		if partner >= 0 && s.cosine(s.sentences[partner], s.sentences[len(normal):][start:end]) >= minCosine {
			pairs = append(pairs, Pair{normal[partner], strings.Join(simple[start:end], " ")})
		}
	}
	return pairs
}

// A space holds sentences as sets of weighted terms, a term being a lemma.
type space struct {
	sentences [][]int32 // the normal ones first
	weight    []float64 // by term: the square of its IDF
	marks     []int     // by term: the last set that it was put in
	mark      int
}

func newSpace(normal, simple []string) *space {
	const punctuation = -1
	s := &space{}
	// Growing the maps would take a fifth of the aligner's time.
	size := len(normal) + len(simple)
	byToken, byLemma := make(map[string]int32, 7*size), make(map[string]int32, 6*size)
	terms := make([]int32, 0, 20*size)
	for _, article := range [...][]string{normal, simple} {
		for _, sentence := range article {
			s.mark++
			start := len(terms)
			for token := range strings.SplitSeq(sentence, " ") {
				term, ok := byToken[token]
				if !ok {
					term = punctuation
					if key := tokenize.Key(token); tokenize.IsWord(key) {
						term = intern(byLemma, tokenize.Lemma(key))
					}
					if byToken[token] = term; int(term) == len(s.weight) {
						s.weight, s.marks = append(s.weight, 0), append(s.marks, 0)
					}
				}
				if term != punctuation && s.isNew(term) {
					s.weight[term]++
					terms = append(terms, term)
				}
			}
			s.sentences = append(s.sentences, terms[start:])
		}
	}
	for term, sentences := range s.weight {
		idf := math.Log(1 + float64(len(s.sentences))/sentences)
		s.weight[term] = idf * idf
	}
	return s
}

// intern numbers keys from 0, in the order in which they are first seen.
func intern[K comparable](numbers map[K]int32, key K) int32 {
	n, ok := numbers[key]
	if !ok {
		n = int32(len(numbers))
		numbers[key] = n
	}
	return n
}

// isNew puts a term in the current set, and reports whether it was absent.
func (s *space) isNew(term int32) bool {
	absent := s.marks[term] != s.mark
	s.marks[term] = s.mark
	return absent
}

func (s *space) norm(terms []int32) float64 {
	sum := 0.0
	for _, t := range terms {
		sum += s.weight[t]
	}
	return math.Sqrt(sum)
}

// nearest returns each simple sentence's most similar normal one, or -1.
func (s *space) nearest(normals int) []int {
	index, norms := make([][]int32, len(s.weight)), make([]float64, normals)
	s.mark++
	for _, terms := range s.sentences[normals:] {
		for _, t := range terms {
			s.isNew(t)
		}
	}
	for i, terms := range s.sentences[:normals] {
		if norms[i] = s.norm(terms); len(terms) < minTerms {
			continue
		}
		for _, t := range terms {
			if s.marks[t] == s.mark { // no other term will be looked up
				index[t] = append(index[t], int32(i))
			}
		}
	}
	var partners []int
	dots := make([]float64, normals)
	for _, terms := range s.sentences[normals:] {
		clear(dots)
		for _, t := range terms {
			for _, i := range index[t] {
				dots[i] += s.weight[t]
			}
		}
		partner, best := -1, minPartCosine*s.norm(terms)
		for i, dot := range dots {
			if dot > best*norms[i] && len(terms) >= minTerms {
				partner, best = i, dot/norms[i]
			}
		}
		partners = append(partners, partner)
	}
	return partners
}

// cosine compares a sentence with the union of several.
func (s *space) cosine(sentence []int32, parts [][]int32) float64 {
	s.mark++
	var square, dot float64
	for _, terms := range parts {
		for _, t := range terms {
			if s.isNew(t) {
				square += s.weight[t]
			}
		}
	}
	for _, t := range sentence {
		if !s.isNew(t) {
			dot += s.weight[t]
		}
	}
	return dot / (math.Sqrt(square) * s.norm(sentence))
}
