package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/release"
)

func newRefresh() *cobra.Command {
	var (
		config, root, metrics string
		log                   = "text"
		accept                bool
		flags                 buildFlags
	)
	cmd := &cobra.Command{
		Use:   "refresh --config FILE --root DIR",
		Short: "Build and publish a dated release, if anything has changed",
		Long: `Build the bundle that a configuration describes, pass it through the quality gate,
and make DIR/current lead to it. It is safe to run from a scheduler.

The gate refuses a release that has lost a corpus, model, resource, export or
score, that has fallen too far, or that scores under a floor of [refresh].

The exit code is 3 if another refresh is running, and 4 if the gate refuses.`,
		Example: `  lexmill refresh --config lexmill.toml --root /var/lib/lexmill --log json`,
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return release.CheckMetricsFile(metrics) },
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, _ []string) error {
			start, opts := time.Now(), release.Options{Options: flags.options(cmd), Accept: accept}
			logger := slog.New(slog.NewJSONHandler(cmd.ErrOrStderr(), nil))
			if log == "json" {
				opts.Report.LogTo(logger)
			}
			outcome, err := release.Refresh(ctx, config, root, opts)
			status := release.Status(outcome, err)
			if metrics != "" && !errors.Is(err, release.ErrBusy) { // else they are the other's to write
				err = errors.Join(err, release.WriteMetrics(metrics, root, status, start))
			}
			switch facts := []any{"status", status, "release", outcome.Release, "seconds", time.Since(start).Seconds()}; {
			case log == "json" && err != nil:
				logger.Error(err.Error(), facts...)
				return reported{err}
			case log == "json":
				logger.Info("refresh ended", facts...)
			case outcome.Published:
				opts.Report.Printf("published release %s\n", outcome.Release)
			}
			return err
		}),
	}
	f := cmd.Flags()
	f.Var(path(&config), "config", "the TOML file that describes the build")
	f.Var(path(&root), "root", "the folder of releases")
	f.BoolVar(&accept, "accept", false, "publish even if the quality gate would refuse, as after an intended loss")
	f.Var(oneOf(&log, "text", "json"), "log", "the form of messages: text or json")
	f.Var(path(&metrics), "metrics-file", "write Prometheus metrics to this file")
	flags.registerWhole(cmd)
	require(cmd, "config", "root")
	return cmd
}

func newRollback() *cobra.Command {
	var root string
	cmd := &cobra.Command{
		Use:   "rollback --root DIR [RELEASE]",
		Short: "Make an earlier release the current one",
		Long: `Make DIR/current lead to the release named, or else to the one before it, once
that has been verified. A refresh leaves it so until an input, a setting or
the program changes.`,
		Example: `  lexmill rollback --root /var/lib/lexmill`,
		Args:    cobra.MaximumNArgs(1),
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, args []string) error {
			name, err := release.Rollback(ctx, root, append(args, "")[0])
			if err == nil {
				_, err = fmt.Fprintln(cmd.OutOrStdout(), name)
			}
			return err
		}),
	}
	cmd.Flags().Var(path(&root), "root", "the folder of releases")
	require(cmd, "root")
	return cmd
}
