package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/config"
)

func newInit() *cobra.Command {
	return &cobra.Command{
		Use:   "init [FILE]",
		Short: "Write a commented configuration to grow from",
		Long: `Write the configuration that build uses when it is given none, with English
Wikipedia and other resources as examples. FILE is lexmill.toml by default, and
- is standard output. A file that exists is never overwritten.`,
		Example: `  lexmill init
  lexmill init weekly.toml`,
		Args: cobra.MaximumNArgs(1),
		RunE: work(func(cmd *cobra.Command, args []string) error {
			file := append(args, "lexmill.toml")[0]
			if file == "-" {
				_, err := fmt.Fprint(cmd.OutOrStdout(), config.Default)
				return err
			}
			if err := config.WriteDefault(file); err != nil {
				return err
			}
			cmd.PrintErrf("wrote %s; build it with: lexmill build --config %[1]s --out bundle\n", file)
			return nil
		}),
	}
}
