// Package learn fits two-class models to rows of numbers.
//
// A learner is a struct of settings with a Fit method. A setting left at zero takes
// its default, which is scikit-learn's unless the type says otherwise. Fit runs on
// the calling goroutine and leaves its data alone, and the same data and settings
// give the same model. A fitted model is safe for concurrent use.
package learn
