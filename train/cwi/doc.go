// Package cwi identifies complex words, with either of two models. A [Rule] is that
// of Wróbel (2016), "PLUJAGH at SemEval-2016 Task 11": a word is simple if enough
// articles of Simple English Wikipedia use it. A [Best] weighs all the resources at
// hand. [Adapt] fits either to one reader, and a [Marker] applies it to free text.
//
// # Why Best is as it is
//
// Best is a logistic regression on the word alone (besttrain.go has the steps, and
// internal/features the features). In cross-validation, neither the word's position nor
// the sentence around it adds anything, and trees do no better than a linear model.
//
// The gold sets disagree about long words, which SemEval-2016's learners could often guess
// and CWI-2018's readers marked. Letting spelling count only as far as a word is rare
// keeps most of its worth on the first set, and lessens its cost on the second.
//
// They disagree about names too. Best takes most of a name's probability away, by an
// amount that was judged on CWI-2018's training rows. LCP-2021's readers rated names
// like any other rare words, so there it lowers the correlation.
package cwi
