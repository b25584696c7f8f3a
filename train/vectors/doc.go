// Package vectors holds word vectors, and finds a word's nearest neighbours.
package vectors
