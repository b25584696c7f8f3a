// Package heldout keeps what a model is scored on apart from what it learns from.
//
// [ByWord] deals rows into folds. [Without] drops the test rows that training has met.
// A [Guard] finds the sentences of a corpus that nearly repeat gold ones.
package heldout
