// Package export writes counts and models in the formats that other tools read.
package export

import (
	"bufio"
	"context"
	"fmt"
	"io"

	"github.com/lexmill/lexmill/store"
)

// CountsTSV writes a header, then a row for each token of a corpus, in byte
// order. No token holds a tab or a line break, so nothing is quoted.
func CountsTSV(ctx context.Context, w io.Writer, corpus *store.Corpus) error {
	out := bufio.NewWriter(w)
	fmt.Fprintln(out, "word\ttf\tdf\tlemma\tlemma_tf\tlemma_df\tzipf")
	for word, err := range corpus.Words() {
		if err != nil {
			return err
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		_, err = fmt.Fprintf(out, "%s\t%d\t%d\t%s\t%d\t%d\t%.2f\n", word.Word, word.TF, word.DF, word.Lemma, word.LemmaTF, word.LemmaDF, word.Zipf)
		if err != nil {
			return err
		}
	}
	return out.Flush()
}
