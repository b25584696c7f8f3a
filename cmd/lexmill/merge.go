package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/stats"
)

func newMerge() *cobra.Command {
	var (
		job    stats.MergeJob
		limits limits
	)
	cmd := &cobra.Command{
		Use:   "merge --store FILE PART...",
		Short: "Sum the shards of a count, or other stores",
		Long: `Sum the corpora of the parts, by name. The shards of count --shard give exactly
the unsharded counts, and all N of them must be there. Whole corpora are summed
too, unless they were pruned. The store changes wholly or not at all, and its
corpora of other names are kept. Each part counts once, so an earlier result may
be among them.`,
		Example: `  lexmill merge --store stats.db parts/*.db`,
		Args:    cobra.MinimumNArgs(1),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, parts []string) error {
			report := limits.apply(cmd)
			job.Parts, job.Workers, job.Memory = parts, limits.workers, int64(limits.memory)
			job.Warn = report.Warn
			var task *progress.Task
			job.Merging = func(done, total int) {
				if done == 0 {
					task = report.Steps("merging", total)
				} else {
					task.Add(1)
				}
			}
			merged, err := stats.Merge(ctx, job)
			report.Finish()
			if err != nil {
				return err
			}
			for _, m := range merged {
				report.Printf("%s", summary.Merging(m))
			}
			return nil
		}),
	}
	cmd.Flags().Var(path(&job.Store), "store", "the store to write")
	limits.register(cmd)
	require(cmd, "store")
	return cmd
}
