// Package rank orders substitutes. It holds the default ranker, which learns from
// the features of package substitute.
//
// Every ranker implements [Ranker]. The default one, [Best], answers two questions with
// a model for each: which generated candidate keeps the meaning, and which of the
// candidates that people gave is best. Each model is the mean of a linear one and a small
// network, or one of those alone if it does clearly better in cross-validation.
//
// The probability of a suggestion is that of being among the few answers of a
// model-labelled row. People accept more than those, so it is on the low side. It does
// not say that the substitute is simpler; package simplify checks that.
package rank
