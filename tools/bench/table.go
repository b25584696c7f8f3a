package main

import (
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
)

const unmeasured = "not measured"

// printTable prints a Markdown table whose first row is its header. Every
// column but the first holds figures.
func printTable(w io.Writer, rows [][]string) {
	fmt.Fprintln(w)
	for i, row := range rows {
		fmt.Fprintf(w, "| %s |\n", strings.Join(row, " | "))
		if i == 0 {
			fmt.Fprintf(w, "| --- |%s\n", strings.Repeat(" ---: |", len(row)-1))
		}
	}
}

func machine() string {
	return fmt.Sprintf("%s/%s, %d cores, %s", runtime.GOOS, runtime.GOARCH, runtime.GOMAXPROCS(0), runtime.Version())
}

func seconds(s float64) string { return fmt.Sprintf("%.2f s", s) }
func megabytes(n int64) string { return fmt.Sprintf("%.1f MB", float64(n)/1e6) }

func mebibytes(n int64) string {
	if n == 0 {
		return unmeasured
	}
	return fmt.Sprintf("%.0f MiB", float64(n)/(1<<20))
}

func ratio[N ~int64](a, b N) string {
	if a == 0 || b == 0 {
		return unmeasured
	}
	return times(float64(a) / float64(b))
}

func times(ratio float64) string { return fmt.Sprintf("%.2f×", ratio) }

// spread returns the median of values and their range, as two cells.
func spread(values []float64, format func(float64) string) (mid, span string) {
	return format(median(values)), format(slices.Min(values)) + " to " + format(slices.Max(values))
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
}
