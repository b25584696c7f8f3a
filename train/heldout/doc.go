// Package heldout keeps what a model is scored on apart from what it learns from.
//
// [ByWord] deals rows into folds. [Unseen] keeps the test rows that training has not met.
// A [Guard] finds the sentences of a corpus that nearly repeat gold ones.
package heldout
