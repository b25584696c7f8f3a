// Package rank orders substitutes. It holds the default ranker, which learns from
// all the features of package substitute.
package rank
