// Package vectors is word vectors, which propose substitutes and score them.
//
// A table of them, [Vectors], comes from a published file ([Read]), from the corpora
// ([Train]), or from another table with its synonyms drawn together ([Retrofit]). It gives
// a word's vector and its exact nearest neighbours.
//
// A word has one vector for all its senses. Antonyms fit the same gaps, so they are often
// neighbours.
package vectors
