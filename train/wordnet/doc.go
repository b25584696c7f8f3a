// Package wordnet reads Princeton's WordNet, and looks words up in it.
//
// A synset is one meaning, and a sense is one word of a synset. Words are looked
// up by tokenize.Key, and phrases have spaces where WordNet has underscores.
package wordnet
