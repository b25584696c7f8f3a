package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/diff"
	"github.com/lexmill/lexmill/internal/progress"
)

func newDiff() *cobra.Command {
	top, asJSON := 10, false
	cmd := &cobra.Command{
		Use:   "diff A B",
		Short: "Show what changed between two bundles or stores",
		Long: `Show how B differs from A: the sizes of the corpora, the words whose rate of use
rose and fell most, the words that changed class under the rule, and the scores.`,
		Example: `  lexmill diff old-bundle new-bundle
  lexmill diff --json --top 100 old.db new.db`,
		Args: cobra.ExactArgs(2),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			report, err := diff.Compare(ctx, args[0], args[1], top)
			if err != nil {
				return err
			}
			for _, warning := range report.Warnings {
				progress.New(cmd.ErrOrStderr(), true).Warn(warning)
			}
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), report)
			}
			return report.WriteTable(cmd.OutOrStdout())
		}),
	}
	cmd.Flags().Var(between{&top, 1, 10_000}, "top", "how many words to show in each list")
	cmd.Flags().BoolVar(&asJSON, "json", false, "write one JSON object")
	return cmd
}
