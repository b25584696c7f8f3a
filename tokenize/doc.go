// Package tokenize splits text into sentences and Penn Treebank tokens, as the
// sentences of SemEval-2016 task 11 are split, and gives each token the key
// and the lemma under which it is counted.
//
// Start with a [Scanner], and give its tokens to [Key] and then [Lemma].
//
// Any bytes are accepted, and time is linear in their number.
package tokenize
