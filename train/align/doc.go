// Package align learns which words the writers of simple text put in the place
// of which, from the same things said in normal and in simple English.
//
// Articles are paired by title, their sentences by TF-IDF cosine, and the words
// of those sentences by anchors and a lexical translation model. Sentence pairs
// aligned elsewhere join at the last step. The result is a [Model] of counts
// and probabilities, and a sample of the sentences behind it.
//
// Links are from one word to one word, so "passed away" is never a substitute. Nothing
// here knows meanings: a pair that was seen once may be an edit of the facts, or even
// an antonym. Weigh substitutes by their counts.
package align
