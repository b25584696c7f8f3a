// Package cwi identifies complex words, with either of two models. A [Rule] is that
// of Wróbel (2016), "PLUJAGH at SemEval-2016 Task 11": a word is simple if enough
// articles of Simple English Wikipedia use it. A [Best] weighs all the resources at
// hand. [Adapt] fits either to one reader, and a [Marker] applies it to free text.
package cwi
