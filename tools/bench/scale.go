package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/dumpgen"
)

// countFlags are the flags that scale and memory pass on to "lexmill count".
type countFlags struct {
	memory byteSize
	ngrams int
}

func addCountFlags(cmd *cobra.Command, ngrams int) *countFlags {
	f := &countFlags{memory: 256 << 20}
	cmd.Flags().Var(&f.memory, "memory", "lexmill's memory budget")
	cmd.Flags().IntVar(&f.ngrams, "ngrams", ngrams, "longest n-gram to count; 0 for words and lemmas only")
	return f
}

func (f *countFlags) args(files ...string) []string {
	args := []string{"--memory", strconv.FormatInt(int64(f.memory), 10)}
	if f.ngrams != 0 {
		args = append(args, "--ngrams", strconv.Itoa(f.ngrams))
	}
	return slices.Concat(args, []string{"--"}, files)
}

func (f *countFlags) String() string {
	what := "Words and lemmas"
	if f.ngrams > 1 {
		what = fmt.Sprintf("Words, lemmas and n-grams up to order %d", f.ngrams)
	}
	return fmt.Sprintf("%s, with a budget of %s (%s). Peak disk includes the store.", what, mebibytes(int64(f.memory)), machine())
}

// costRows returns a table's rows for the costs of counts, a column each.
func (f *countFlags) costRows(costs ...cost) [][]string {
	row := func(name string, cell func(cost) string) []string {
		cells := []string{name}
		for _, c := range costs {
			cells = append(cells, cell(c))
		}
		return cells
	}
	return [][]string{
		row("Time", func(c cost) string { return seconds(c.wall.Seconds()) }),
		row("CPU time", func(c cost) string { return seconds(c.cpu.Seconds()) }),
		row("Peak resident memory", func(c cost) string { return mebibytes(c.peakMemory) }),
		row("Peak memory / budget", func(c cost) string { return ratio(c.peakMemory, int64(f.memory)) }),
		row("Peak disk", func(c cost) string { return megabytes(c.peakDisk) }),
		row("Store", func(c cost) string { return megabytes(c.storeSize) }),
	}
}

func memoryCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "memory FILE...",
		Short: "Count files under a memory budget, and report the peak",
		Args:  cobra.MinimumNArgs(1),
	}
	flags := addCountFlags(cmd, 3)
	cmd.RunE = measuring(func(ctx context.Context, l *lab, files []string) error {
		fmt.Fprintln(l.progress, "counting")
		c, err := l.count(ctx, flags.args(files...)...)
		if err != nil {
			return err
		}
		fmt.Fprintln(l.report, flags)
		printTable(l.report, append([][]string{{"Measure", "Result"}}, flags.costRows(c)...))
		return nil
	})
	return cmd
}

func scaleCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scale",
		Short: "Count a generated dump, then one ten times as large",
		Args:  cobra.NoArgs,
	}
	flags := addCountFlags(cmd, 0)
	size := byteSize(100e6)
	cmd.Flags().Var(&size, "size", "size of the smaller dump")
	seed := cmd.Flags().Uint64("seed", 1, "seed of the dumps")
	cmd.RunE = measuring(func(ctx context.Context, l *lab, _ []string) error {
		small, err := countGenerated(ctx, l, flags, *seed, int64(size))
		if err != nil {
			return err
		}
		large, err := countGenerated(ctx, l, flags, *seed, 10*int64(size))
		if err != nil {
			return err
		}
		fmt.Fprintln(l.report, flags)
		printTable(l.report, append([][]string{
			{"Generated XML", megabytes(small.Bytes), megabytes(large.Bytes)},
			{"Words", humanize.Comma(small.Words), humanize.Comma(large.Words)},
			{"Word types", humanize.Comma(small.types), humanize.Comma(large.types)},
		}, flags.costRows(small.cost, large.cost)...))
		fmt.Fprintf(l.report, "\n%s the input takes %s the time and %s the CPU time.\n",
			ratio(large.Bytes, small.Bytes), ratio(large.wall, small.wall), ratio(large.cpu, small.cpu))
		return nil
	})
	return cmd
}

// A scaleRun is a generated dump and what counting it took and found.
type scaleRun struct {
	dumpgen.Totals
	cost
	types int64
}

func countGenerated(ctx context.Context, l *lab, flags *countFlags, seed uint64, size int64) (r scaleRun, err error) {
	dump := filepath.Join(l.dir, "generated.xml")
	fmt.Fprintln(l.progress, "generating", megabytes(size))
	if r.Totals, err = generateFile(ctx, dump, seed, size); err != nil {
		return r, err
	}
	fmt.Fprintln(l.progress, "counting", megabytes(size))
	if r.cost, err = l.count(ctx, flags.args(dump)...); err != nil {
		return r, err
	}
	r.types, err = l.types(ctx)
	return r, err
}

// generateFile syncs the dump, so that neither the generator nor the system's
// delayed writes compete with the count.
func generateFile(ctx context.Context, path string, seed uint64, size int64) (dumpgen.Totals, error) {
	f, err := os.Create(path)
	if err != nil {
		return dumpgen.Totals{}, err
	}
	defer context.AfterFunc(ctx, func() { f.Close() })() // an interrupt fails the next write
	totals, err := dumpgen.Write(f, seed, size)
	return totals, cmp.Or(ctx.Err(), err, f.Sync(), f.Close())
}
