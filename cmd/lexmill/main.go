// Lexmill counts words in Wikipedia's dumps, and trains models from the counts
// that find hard words and rank simpler ones.
//
// Each command has a file of its own here, which reads flags, calls the
// packages and prints.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/release"
)

// Exit codes.
const (
	exitFailed      = 1
	exitUsage       = 2
	exitBusy        = 3
	exitRefused     = 4
	exitInterrupted = 130
)

func main() { os.Exit(run(os.Args[1:])) }

func run(args []string) int {
	root := group("lexmill", "Count words in Wikipedia's dumps, and train models that find and simplify hard ones",
		newInit(), newBuild(), newRefresh(), newRollback(), newFetch(),
		newExtract(), newTokenize(), newCount(), newMerge(), newLookup(), newTrain(), newEval(), newIdentify(), newRank(), newSimplify(), newExport(), newDiff(), newVerify())
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetArgs(args)
	cmd, err := root.ExecuteC()
	_, failed := errors.AsType[failure](err)
	_, logged := errors.AsType[reported](err)
	switch {
	case err == nil:
		return 0
	case !failed:
		fmt.Fprintf(os.Stderr, "lexmill: %v\nRun '%s --help' for usage.\n", err, cmd.CommandPath())
		return exitUsage
	case logged:
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(os.Stderr, "lexmill: interrupted")
	default:
		fmt.Fprintln(os.Stderr, "lexmill:", err)
	}
	switch {
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.Is(err, release.ErrBusy):
		return exitBusy
	case errors.Is(err, release.ErrRefused):
		return exitRefused
	}
	return exitFailed
}

// reported marks an error that the command has already written out.
type reported struct{ error }

func (r reported) Unwrap() error { return r.error }

// A failure is an error in a command's work. All others are cobra's or a flag's,
// and so are errors of usage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// work makes fn the body of a command.
func work(fn func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := fn(cmd, args); err != nil {
			return failure{err}
		}
		return nil
	}
}

// interruptible makes fn the body of a command that cleans up when it is told to
// stop. A second Ctrl-C ends the process at once.
func interruptible(fn func(ctx context.Context, cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return work(func(cmd *cobra.Command, args []string) error {
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop)
		err := fn(ctx, cmd, args)
		if err != nil && ctx.Err() != nil {
			return errors.Join(ctx.Err(), err) // Ctrl-C also ends whatever was piping to us
		}
		return err
	})
}

// group returns a command that does nothing but hold others.
func group(name, short string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: name, Short: short, SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				cmd.SetOut(cmd.ErrOrStderr())
				return errors.Join(cmd.Help(), errors.New("name a command"))
			}
			return fmt.Errorf("unknown command %q for %q", args[0], cmd.CommandPath())
		},
	}
	cmd.AddCommand(commands...)
	return cmd
}
