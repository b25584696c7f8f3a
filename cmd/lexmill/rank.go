package main

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/rank"
)

func newRank() *cobra.Command {
	var (
		dir, instances string
		name           = bundle.Rankers()[0]
		text           textFlags
		limits         limits
	)
	cmd := &cobra.Command{
		Use:   "rank --bundle DIR --instances FILE",
		Short: "Order substitutes for a word, simplest and most fitting first",
		Long: `Read rows in the form of BenchLS (sentence, word, index, rank:candidate...) or
LexMTurk (sentence, word, candidate...). Write each row's candidates on a line,
best first and separated by tabs. The ranks in the file are ignored, and may be
left out. A row without candidates gives an empty line.`,
		Example: `  printf 'They purchased a boat .\tpurchased\tacquired\tbought\n' | lexmill rank --bundle bundle --instances -`,
		Args:    cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			limits.apply(cmd)
			b, err := bundle.Open(dir)
			if err != nil {
				return err
			}
			defer b.Close()
			ranker, err := b.Ranker(name)
			if err != nil {
				return err
			}
			rows, err := input.Parse(instances, text.options(cmd), readCandidates)
			if err != nil {
				return err
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			for _, row := range rows {
				ranked, err := rank.Rank(ranker, row.Instance, row.Substitutes())
				if err != nil {
					return err
				}
				fmt.Fprintln(out, strings.Join(ranked, "\t"))
			}
			return out.Flush()
		}),
	}
	cmd.Flags().Var(path(&dir), "bundle", "the bundle whose ranker to use")
	cmd.Flags().Var(path(&instances), "instances", "the sentences, words and candidates")
	cmd.Flags().Var(oneOf(&name, bundle.Rankers()...), "ranker", "one of "+strings.Join(bundle.Rankers(), ", "))
	text.register(cmd)
	limits.registerUnbounded(cmd)
	require(cmd, "bundle", "instances")
	return cmd
}

// readCandidates refuses a file with nothing to rank, which is surely the wrong one.
func readCandidates(r io.Reader, name string, warn func(string)) ([]gold.Row, error) {
	rows, err := gold.ReadCandidates(r, name, warn)
	if len(rows) > 0 && !slices.ContainsFunc(rows, func(row gold.Row) bool { return len(row.Candidates) > 0 }) {
		return nil, fmt.Errorf("%s has no candidates to rank: they must follow the word and any index", name)
	}
	return rows, err
}
