// Package substitute proposes substitutes for a word in its sentence, and
// measures them for the rankers.
package substitute
