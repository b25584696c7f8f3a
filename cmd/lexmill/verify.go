package main

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/diff"
	"github.com/lexmill/lexmill/internal/progress"
)

func newVerify() *cobra.Command {
	return &cobra.Command{
		Use:   "verify (DIR | STORE)",
		Short: "Check that a bundle or a store is whole",
		Long: `Check each file of a bundle against its manifest, load every model and resource,
and check that the store's pages, blocks and counts agree with each other. Each
fault is listed with its file, and any fault makes the exit code 1.`,
		Example: `  lexmill verify bundle
  lexmill verify stats.db`,
		Args: cobra.ExactArgs(1),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			report, err := bundle.Verify(ctx, args[0])
			for _, warning := range report.Warnings {
				progress.New(cmd.ErrOrStderr(), true).Warn(diff.Printable(warning))
			}
			for _, note := range report.Notes {
				fmt.Fprintln(cmd.ErrOrStderr(), "note:", diff.Printable(note))
			}
			if faults, ok := errors.AsType[bundle.Faults](err); ok {
				for _, fault := range faults {
					fmt.Fprintln(cmd.OutOrStdout(), diff.Printable(fault))
				}
				return fmt.Errorf("%s has %s", args[0], english.Plural(len(faults), "fault", ""))
			}
			if err != nil {
				return err
			}
			_, err = fmt.Fprintf(cmd.OutOrStdout(), "%s is sound: %s, %s, %s %s\n", args[0], english.Plural(report.Files, "file", ""),
				humanize.Bytes(uint64(report.Bytes)), english.PluralWord(len(report.Corpora), "corpus", "corpora"), strings.Join(report.Corpora, ", "))
			return err
		}),
	}
}
