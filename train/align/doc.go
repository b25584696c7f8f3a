// Package align learns which words the writers of simple text put in the place
// of which, from the same things said in normal and in simple English.
//
// Articles are paired by title, their sentences by TF-IDF cosine, and the words
// of those sentences by anchors and a lexical translation model. Sentence pairs
// aligned elsewhere join at the last step. The result is a [Model] of counts
// and probabilities, and a sample of the sentences behind it.
package align
