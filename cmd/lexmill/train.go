package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/build"
)

func newTrain() *cobra.Command {
	var stages []*cobra.Command
	for name, help := range build.Commands() {
		stages = append(stages, newTrainStage(name, help))
	}
	return group("train", "Train one model anew, on a bundle's counts", stages...)
}

func newTrainStage(name, short string) *cobra.Command {
	var (
		config, dir string
		flags       buildFlags
	)
	cmd := &cobra.Command{
		Use:     name + " --config FILE --bundle DIR",
		Short:   short,
		Example: "  lexmill train " + name + " --config lexmill.toml --bundle bundle",
		Args:    cobra.NoArgs,
		RunE: interruptible(func(ctx context.Context, cmd *cobra.Command, _ []string) error {
			return build.Train(ctx, name, config, dir, flags.options(cmd))
		}),
	}
	cmd.Flags().Var(path(&config), "config", "the TOML file that names the gold sets")
	cmd.Flags().Var(path(&dir), "bundle", "the bundle to update")
	flags.register(cmd)
	require(cmd, "config", "bundle")
	return cmd
}
