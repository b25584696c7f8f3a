package main

import (
	"bufio"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/export"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/tokenize"
)

func newFeatures() *cobra.Command {
	var (
		dir, instances string
		model          = export.ModelNames()[0]
		text           textFlags
	)
	cmd := &cobra.Command{
		Use:   "features --bundle DIR [--model NAME] [FILE | --instances FILE]",
		Short: "Write the inputs of an exported model, with lexmill's own outputs",
		Long: `Write a JSON line for each word of a text, from standard input unless a file is
named. What identify never marks is left out, such as names, numbers, contractions
and abbreviations.
A line's "inputs" and "outputs" are tensors, named as in the model's ONNX file.

With --instances, write a line for each row of sentence, word and optional index.
For the models dssm and ranker, the rows are as rank reads them. Candidates are
generated for a row that has none, and for the words of a text.`,
		Example: `  echo "The physician will commence the treatment." | lexmill features --bundle bundle
  printf 'They purchased a boat .\tpurchased\tacquired\tbought\n' | lexmill features --bundle bundle --model ranker --instances -`,
		Args: textOrInstances(&instances),
		RunE: work(func(cmd *cobra.Command, args []string) error {
			b, err := bundle.Open(dir)
			if err != nil {
				return err
			}
			defer b.Close()
			recorder, err := export.NewRecorder(b, model)
			if err != nil {
				return err
			}
			if instances != "" {
				return printRecords(cmd.OutOrStdout(), recorder, instances, text.options(cmd))
			}
			return filterPassages(cmd, args, text.options(cmd), tokenize.WholeSentences, func(out io.Writer, passage []byte, offset int) error {
				return recorder.RecordText(passage, func(r export.Record) error {
					r.Start, r.End = r.Start+offset, r.End+offset
					return writeJSON(out, r)
				})
			})
		}),
	}
	f := cmd.Flags()
	f.Var(path(&dir), "bundle", "the bundle whose model to use")
	f.Var(oneOf(&model, export.ModelNames()...), "model", "one of "+strings.Join(export.ModelNames(), ", ")+"; cwi is the bundle's best model of complex words")
	f.Var(path(&instances), "instances", "describe the words that this file lists")
	text.register(cmd)
	require(cmd, "bundle")
	return cmd
}

func printRecords(w io.Writer, recorder *export.Recorder, path string, opts input.Options) error {
	rows, err := input.Parse(path, opts, recorder.ReadRows)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	for _, row := range rows {
		record, err := recorder.Record(row.Instance, row.Substitutes())
		if err != nil {
			return err
		}
		if err := writeJSON(out, record); err != nil {
			return err
		}
	}
	return out.Flush()
}
