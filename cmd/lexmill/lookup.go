package main

import (
	"errors"
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

func newLookup() *cobra.Command {
	var (
		counts countsFlags
		asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "lookup (--store FILE | --bundle DIR) [--corpus NAME] WORD...",
		Short: "Show the counts of words and n-grams",
		Long: `Show the counts of each word, in any letter case; zeros if it was never seen.
An argument with spaces is an n-gram, in which <s> and </s> mark a sentence's ends.`,
		Example: `  lexmill lookup --store stats.db --corpus simple water perambulate "<s> the river"`,
		Args:    cobra.MinimumNArgs(1),
		RunE: work(func(cmd *cobra.Command, queries []string) error {
			corpus, closer, err := counts.open(cmd)
			if err != nil {
				return err
			}
			defer closer.Close()
			table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
			if !asJSON {
				fmt.Fprintln(table, "word\ttf\tdf\tlemma\tlemma_tf\tlemma_df\tzipf")
			}
			report := progress.New(cmd.ErrOrStderr(), true)
			for _, query := range queries {
				row, err := lookUp(corpus, strings.Fields(query))
				if err != nil {
					return err
				}
				marked := strings.Contains(row.key, store.SentenceStart) || strings.Contains(row.key, store.SentenceEnd)
				if tokens := tokensOf(query); row.tf == 0 && tokenize.Key(tokens) != row.key && !marked {
					report.Warn(fmt.Sprintf("%q is counted as %q", query, tokens))
				}
				if !asJSON {
					fmt.Fprintln(table, row.cells)
				} else if err := writeJSON(cmd.OutOrStdout(), row.json); err != nil {
					return err
				}
			}
			return table.Flush()
		}),
	}
	counts.register(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "write a JSON line for each word")
	return cmd
}

type lookupRow struct {
	key   string
	tf    uint64
	cells string
	json  any
}

func lookUp(corpus *store.Corpus, tokens []string) (lookupRow, error) {
	if len(tokens) == 0 {
		return lookupRow{}, errors.New("cannot look up an empty word")
	}
	if len(tokens) == 1 && tokens[0] != store.SentenceStart && tokens[0] != store.SentenceEnd {
		w, err := corpus.Word(tokens[0])
		cells := fmt.Sprintf("%s\t%d\t%d\t%s\t%d\t%d\t%.2f", w.Word, w.TF, w.DF, w.Lemma, w.LemmaTF, w.LemmaDF, w.Zipf)
		return lookupRow{w.Word, w.TF, cells, w}, err
	}
	gram, err := corpus.NGram(tokens...)
	key := strings.Join(gram.Tokens, " ")
	return lookupRow{key, gram.TF, fmt.Sprintf("%s\t%d\t-\t-\t-\t-\t-", key, gram.TF), struct {
		Word string `json:"word"`
		TF   uint64 `json:"tf"`
	}{key, gram.TF}}, err
}
