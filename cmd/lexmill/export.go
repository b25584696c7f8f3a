package main

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/staging"
	"github.com/lexmill/lexmill/train/export"
)

func newExport() *cobra.Command {
	return group("export", "Write counts in a format that other tools read", newExportCounts())
}

func newExportCounts() *cobra.Command {
	var (
		counts countsFlags
		format = "tsv"
		out    = "-"
	)
	cmd := &cobra.Command{
		Use:     "counts (--store FILE | --bundle DIR) [--corpus NAME]",
		Short:   "Write every word's counts",
		Example: `  lexmill export counts --store stats.db --corpus simple --format tsv --out simple.tsv`,
		Args:    cobra.NoArgs,
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, _ []string) error {
			corpus, closer, err := counts.open(cmd)
			if err != nil {
				return err
			}
			defer closer.Close()
			write := func(w io.Writer) error { return export.CountsTSV(ctx, w, corpus) }
			if out == "-" {
				return write(cmd.OutOrStdout())
			}
			if err := counts.protect(out); err != nil {
				return err
			}
			return staging.WriteFile(out, write)
		}),
	}
	counts.register(cmd)
	cmd.Flags().Var(oneOf(&format, "tsv"), "format", "the format")
	cmd.Flags().Var(path(&out), "out", "the file to write")
	return cmd
}
