// Package gold reads the files that models are trained on and scored against:
// labelled sets, unlabelled instances, and predictions. Start with [Read], which
// tells the [Kind] of a set by its columns; package metrics scores against its rows.
//
// Every reader takes UTF-8 text and a name for its messages. It accepts a file
// as editors and spreadsheets save it, or as JSON lines. Columns that have a header
// go by their names. A row that it cannot be sure of is refused, with the file and line.
package gold
