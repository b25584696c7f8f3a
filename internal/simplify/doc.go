// Package simplify rewrites English text, putting simpler words for hard ones.
//
// A model of complex words finds the hard words, and a ranker proposes substitutes.
// Neither is enough for ordinary text. The ranker learnt from words that were chosen
// for having a substitute, so it offers one for "cardiac" in "cardiac arrest" too.
// Most of this package is therefore reasons to leave a word alone: first those that
// hold whatever the substitute (keep.go), then those that rule out one substitute
// for its meaning (meaning.go), its grammar (form.go, grammar.go), its fit with its
// neighbours (fit.go, object.go), its spelling (spelling.go) or because it is already
// nearby (repetition.go). decide.go puts them in order.
//
// WordNet is what vouches for a substitute's meaning. Without it, a word is changed only
// to what aligned text regularly puts in its place, and a noun is never changed.
package simplify
