package main

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/build"
)

func newTrain() *cobra.Command {
	return group("train", "Train one model anew, on a bundle's counts",
		newTrainStage("cwi", "Train the model that finds complex words", build.TrainCWI),
		newTrainStage("dssm", "Train the DSSM and the other rankers of substitutes", build.TrainDSSM),
		newTrainStage("vectors", "Train word vectors from the corpora, and then any rankers", build.TrainVectors))
}

func newTrainStage(name, short string, train func(ctx context.Context, config, dir string, opts build.Options) error) *cobra.Command {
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
			return train(ctx, config, dir, flags.options(cmd))
		}),
	}
	cmd.Flags().Var(path(&config), "config", "the TOML file that names the gold sets")
	cmd.Flags().Var(path(&dir), "bundle", "the bundle to update")
	flags.register(cmd)
	require(cmd, "config", "bundle")
	return cmd
}
