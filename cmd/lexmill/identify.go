package main

import (
	"bufio"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
)

func newIdentify() *cobra.Command {
	var (
		dir, instances   string
		model, objective = "rule", string(cwi.G)
		asJSON           bool
		text             textFlags
	)
	cmd := &cobra.Command{
		Use:   "identify --bundle DIR [FILE | --instances FILE]",
		Short: "Mark the complex words of a text",
		Long: `Copy the text, from standard input unless a file is named, with its complex
words highlighted on a terminal and in [[brackets]] elsewhere.

With --instances, read rows of sentence, word and optional index, and write for
each a 1 (complex) or 0, a tab, and a score that rises with complexity.`,
		Example: `  echo "The cat perambulated around the garden." | lexmill identify --bundle bundle`,
		Args: func(cmd *cobra.Command, args []string) error {
			if instances != "" {
				return cobra.NoArgs(cmd, args)
			}
			return cobra.MaximumNArgs(1)(cmd, args)
		},
		RunE: work(func(cmd *cobra.Command, args []string) error {
			b, err := bundle.Open(dir)
			if err != nil {
				return err
			}
			defer b.Close()
			rule, err := b.Rule()
			if err != nil {
				return err
			}
			if instances != "" {
				rows, err := input.Parse(instances, text.options(cmd), gold.ReadInstances)
				if err != nil {
					return err
				}
				return printPredictions(cmd.OutOrStdout(), rule, cwi.Objective(objective), rows)
			}
			marker := cwi.Marker{Model: rule, Counts: rule.Counts, Objective: cwi.Objective(objective)}
			show := highlight("[[", "]]")
			if asJSON {
				show = printMarks
			} else if progress.IsTerminal(cmd.OutOrStdout()) && os.Getenv("NO_COLOR") == "" {
				show = highlight("\x1b[1;4;33m", "\x1b[0m")
			}
			return filter(cmd, args, text, func(out *bufio.Writer, line input.Line) error {
				marks, err := marker.Mark(line.Text)
				if err != nil {
					return err
				}
				return show(out, line, marks)
			})
		}),
	}
	f := cmd.Flags()
	f.Var(path(&dir), "bundle", "the bundle whose model to use")
	f.Var(oneOf(&model, "rule"), "model", "the model")
	f.Var(oneOf(&objective, string(cwi.G), string(cwi.F)), "objective", "g flags more words; f flags fewer, more precisely")
	f.Var(path(&instances), "instances", "judge the words that this file lists")
	f.BoolVar(&asJSON, "json", false, "write a JSON line for each complex word, with its byte offsets and score")
	text.register(cmd)
	require(cmd, "bundle")
	cmd.MarkFlagsMutuallyExclusive("instances", "json")
	return cmd
}

func printPredictions(w io.Writer, model cwi.Model, objective cwi.Objective, rows []gold.Instance) error {
	out := bufio.NewWriter(w)
	for _, row := range rows {
		p, err := model.Predict(row, objective)
		if err != nil {
			return err
		}
		label := 0
		if p.Complex {
			label = 1
		}
		fmt.Fprintf(out, "%d\t%.6f\n", label, p.Score)
	}
	return out.Flush()
}

func highlight(before, after string) func(*bufio.Writer, input.Line, []cwi.Mark) error {
	return func(out *bufio.Writer, line input.Line, marks []cwi.Mark) error {
		buf, copied := out.AvailableBuffer(), 0
		for _, m := range marks {
			buf = append(append(buf, line.Text[copied:m.Start]...), before...)
			buf = append(append(buf, line.Text[m.Start:m.End]...), after...)
			copied = m.End
		}
		_, err := out.Write(append(append(buf, line.Text[copied:]...), line.Ending...))
		return err
	}
}

func printMarks(out *bufio.Writer, line input.Line, marks []cwi.Mark) error {
	for _, m := range marks {
		m.Start, m.End = m.Start+int(line.Offset), m.End+int(line.Offset)
		if err := writeJSON(out, m); err != nil {
			return err
		}
	}
	return nil
}
