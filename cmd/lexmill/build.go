package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/build"
)

func newBuild() *cobra.Command {
	var (
		config, out string
		sample      bool
		limits      limits
	)
	cmd := &cobra.Command{
		Use:   "build (--config FILE | --sample) --out DIR",
		Short: "Count the corpora and train the models, into a bundle",
		Long: `Run the whole job that a configuration describes. The bundle is put in place
whole or not at all.`,
		Example: `  lexmill build --sample --out sample-bundle
  lexmill build --config lexmill.toml --out bundle`,
		Args: cobra.NoArgs,
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, _ []string) error {
			if sample {
				return build.Sample(ctx, out, limits.forBuild(cmd))
			}
			return build.Run(ctx, config, out, limits.forBuild(cmd))
		}),
	}
	cmd.Flags().Var(path(&config), "config", "the TOML file that describes the build")
	cmd.Flags().BoolVar(&sample, "sample", false, "build offline from a small invented sample, whose scores mean nothing")
	cmd.Flags().Var(path(&out), "out", "the bundle's folder")
	limits.register(cmd)
	require(cmd, "out")
	requireOneOf(cmd, "config", "sample")
	return cmd
}

func (l *limits) forBuild(cmd *cobra.Command) build.Options {
	return build.Options{Workers: l.workers, Memory: int64(l.memory), Report: l.apply(cmd)}
}
