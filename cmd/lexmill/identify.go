package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/internal/summary"
	"github.com/lexmill/lexmill/tokenize"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
)

func newIdentify() *cobra.Command {
	var (
		dir, instances string
		model          cwiFlags
		p              markPrinter
		text           textFlags
	)
	cmd := &cobra.Command{
		Use:   "identify [--bundle DIR] [FILE | --instances FILE]",
		Short: "Mark the complex words of a text",
		Long: `Copy the text, from standard input unless a file is named, with its complex
words highlighted on a terminal and in [[brackets]] elsewhere.

With --instances, read rows of sentence, word and optional index, and write for
each a 1 (complex) or 0, a tab, and a score that rises with complexity.

Without --bundle, the models are built-in copies of the default build's, from
Simple English Wikipedia (its contributors, CC BY-SA) and other public data.`,
		Example: `  echo "The cat perambulated around the garden." | lexmill identify
  lexmill identify --bundle bundle --known known.txt --explain letter.txt`,
		Args: textOrInstances(&instances),
		RunE: work(func(cmd *cobra.Command, args []string) (err error) {
			var b *bundle.Bundle
			if dir != "" {
				if b, err = bundle.Open(dir); err != nil {
					return err
				}
				defer b.Close()
			}
			if p.marker, err = model.marker(b, text.options(cmd)); err != nil {
				return err
			}
			if instances != "" {
				rows, err := input.Parse(instances, text.options(cmd), gold.ReadInstances)
				if err != nil {
					return err
				}
				return p.printInstances(cmd.OutOrStdout(), rows)
			}
			p.before, p.after = "[[", "]]"
			if progress.IsTerminal(cmd.OutOrStdout()) && os.Getenv("NO_COLOR") == "" {
				p.before, p.after = "\x1b[1;4;33m", "\x1b[0m"
			}
			return filter(cmd, args, text, tokenize.MayContinue, p.printPassage)
		}),
	}
	f := cmd.Flags()
	f.Var(path(&dir), "bundle", "the bundle whose model to use")
	f.Var(path(&instances), "instances", "judge the words that this file lists")
	f.BoolVar(&p.json, "json", false, "write a JSON line for each complex word, with its byte offsets and score")
	f.BoolVar(&p.explain, "explain", false, "show each word's counts, and what drove its score")
	model.register(cmd)
	text.register(cmd)
	return cmd
}

// textOrInstances accepts the name of a text, unless instances are given instead.
func textOrInstances(instances *string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if *instances != "" && len(args) > 0 {
			return errors.New("give a text or --instances, not both")
		}
		return cobra.MaximumNArgs(1)(cmd, args)
	}
}

type markPrinter struct {
	marker        *cwi.Marker
	json, explain bool
	before, after string // a complex word
}

func (p *markPrinter) printPassage(out *bufio.Writer, passage input.Line) error {
	text := passage.Text
	if p.json {
		text = passage.Raw // or replacing a bad byte would move the offsets after it
	}
	marks, err := p.marker.Mark(text)
	if err != nil {
		return err
	}
	if !p.json {
		if p.explain && len(passage.Ending) == 0 {
			passage.Ending = []byte{'\n'}
		}
		if _, err := out.Write(p.highlight(out.AvailableBuffer(), passage, marks)); err != nil || !p.explain {
			return err
		}
	}
	for _, m := range marks {
		in := gold.Instance{Sentence: m.Token, End: len(m.Token)}
		m.Start, m.End = m.Start+int(passage.Offset), m.End+int(passage.Offset)
		if err := p.printDetails(out, in, m, true); err != nil {
			return err
		}
	}
	return nil
}

func (p *markPrinter) highlight(buf []byte, passage input.Line, marks []cwi.Mark) []byte {
	copied := 0
	for _, m := range marks {
		buf = append(append(buf, passage.Text[copied:m.Start]...), p.before...)
		buf = append(append(buf, passage.Text[m.Start:m.End]...), p.after...)
		copied = m.End
	}
	return append(append(buf, passage.Text[copied:]...), passage.Ending...)
}

func (p *markPrinter) printInstances(w io.Writer, rows []gold.Instance) error {
	out := bufio.NewWriter(w)
	for _, in := range rows {
		verdict, err := p.marker.Model.Predict(in, p.marker.Objective)
		if err != nil {
			return err
		}
		if !p.json {
			label := 0
			if verdict.Complex {
				label = 1
			}
			fmt.Fprintf(out, "%d\t%.6f\n", label, verdict.Score)
		}
		mark := cwi.Mark{Word: in.Word(), Start: in.Start, End: in.End, Score: verdict.Score}
		if err := p.printDetails(out, in, mark, verdict.Complex); err != nil {
			return err
		}
	}
	return out.Flush()
}

// printDetails writes a word's JSON line or its explanation, as asked for.
func (p *markPrinter) printDetails(out io.Writer, in gold.Instance, m cwi.Mark, isComplex bool) error {
	var why *cwi.Explanation
	if p.explain {
		e, err := cwi.Explain(p.marker.Model, in)
		if err != nil {
			return err
		}
		why = &e
	}
	switch {
	case p.json:
		return writeJSON(out, struct {
			cwi.Mark
			Complex     bool             `json:"complex"`
			Explanation *cwi.Explanation `json:"explanation,omitempty"`
		}{m, isComplex, why})
	case p.explain:
		_, err := fmt.Fprint(out, summary.Explanation(*why))
		return err
	}
	return nil
}
