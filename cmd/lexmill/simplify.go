package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/simplify"
	"github.com/lexmill/lexmill/train/gold"
)

type simplifyFlags struct {
	dir, instances string
	json, explain  bool
	config         bundle.SimplifierOptions
	model          cwiFlags
	text           textFlags
	limits         limits
}

func newSimplify() *cobra.Command {
	o := simplifyFlags{
		config: bundle.SimplifierOptions{Ranker: bundle.Rankers()[0], Confidence: simplify.DefaultConfidence},
	}
	cmd := &cobra.Command{
		Use:   "simplify --bundle DIR [FILE | --instances FILE]",
		Short: "Put simpler words for the complex words of a text",
		Long: `Copy the text, from standard input unless a file is named, replacing a complex
word where a simpler one fits and the ranker is confident. Every other byte stays
as it was, except that text in another encoding comes out as UTF-8.

With --instances, read rows of sentence, word and optional index, and write each
word's substitutes on a line, best first and separated by tabs, however easy the
word or low the confidence.`,
		Example: `  echo "The physician will commence the treatment." | lexmill simplify --bundle bundle
  lexmill simplify --bundle bundle --confidence 0.8 --json letter.txt`,
		Args: textOrInstances(&o.instances),
		RunE: work(o.run),
	}
	f := cmd.Flags()
	f.Var(path(&o.dir), "bundle", "the bundle whose models to use")
	f.Var(path(&o.instances), "instances", "list substitutes for the words that this file lists")
	f.Var(oneOf(&o.config.Ranker, bundle.Rankers()...), "ranker", "one of "+strings.Join(bundle.Rankers(), ", "))
	f.Var((*probability)(&o.config.Confidence), "confidence", "the least confidence for a change: higher changes less, and is more often right")
	f.BoolVar(&o.json, "json", false, "write a JSON line for each change, with its byte offsets, alternatives and scores")
	f.BoolVar(&o.explain, "explain", false, "like --json, but also for each complex word that was kept, with the reason")
	o.model.register(cmd)
	o.text.register(cmd)
	o.limits.registerUnbounded(cmd)
	require(cmd, "bundle")
	cmd.MarkFlagsMutuallyExclusive("instances", "explain")
	return cmd
}

// probability is a flag from 0 to 1.
type probability float64

func (p *probability) String() string { return strconv.FormatFloat(float64(*p), 'g', -1, 64) }
func (p *probability) Type() string   { return "float" }

func (p *probability) Set(s string) error {
	f, err := strconv.ParseFloat(s, 64)
	if err != nil || !(f >= 0 && f <= 1) {
		return errors.New("use a number from 0 to 1, such as 0.8")
	}
	*p = probability(f)
	return nil
}

func (o *simplifyFlags) run(cmd *cobra.Command, args []string) error {
	o.limits.apply(cmd)
	o.config.Workers = o.limits.workers
	b, err := bundle.Open(o.dir)
	if err != nil {
		return err
	}
	defer b.Close()
	opts := o.text.options(cmd)
	if o.config.MarkerOptions, err = o.model.options(opts); err != nil {
		return err
	}
	s, err := b.Simplifier(o.config)
	if err != nil {
		return err
	}
	if o.instances != "" {
		rows, err := input.Parse(o.instances, opts, gold.ReadInstances)
		if err != nil {
			return err
		}
		return o.printInstances(cmd.OutOrStdout(), s, rows)
	}
	if caveat := s.Caveat(); caveat != "" {
		opts.Warn(caveat)
	}
	opts.Copying = true
	in, err := input.Open(append(args, input.Stdin)[0], opts)
	if err != nil {
		return err
	}
	defer in.Close()
	return o.printText(cmd.Context(), cmd.OutOrStdout(), s, in)
}

func (o *simplifyFlags) printText(ctx context.Context, w io.Writer, s *simplify.Simplifier, in *input.File) error {
	stream := s.NewStream(func(part simplify.Part) error { return o.printPart(w, part) })
	var whole []byte
	if in.HadBOM() {
		whole = []byte("\uFEFF")
	}
	for line, err := range in.Lines() {
		if err != nil {
			return errors.Join(err, stream.Flush(ctx))
		}
		whole = append(append(whole, line.Raw...), line.Ending...)
		if err := stream.Add(ctx, whole, !in.Buffered()); err != nil {
			return err
		}
		whole = whole[:0]
	}
	// A byte order mark may have had no line to go with.
	return errors.Join(stream.Add(ctx, whole, false), stream.Flush(ctx))
}

func (o *simplifyFlags) printPart(w io.Writer, part simplify.Part) error {
	if !o.json && !o.explain {
		_, err := w.Write(simplify.Apply(nil, part.Text, part.Decisions))
		return err
	}
	out := bufio.NewWriter(w)
	for _, d := range part.Decisions {
		if d.Shift(part.Offset); d.Kept == "" || o.explain {
			if err := writeJSON(out, d); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

func (o *simplifyFlags) printInstances(w io.Writer, s *simplify.Simplifier, rows []gold.Instance) error {
	lists, err := s.Substitutes(rows)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w)
	for i, list := range lists {
		if o.json {
			err := writeJSON(out, struct {
				Word         string                 `json:"word"`
				Start        int                    `json:"start"`
				End          int                    `json:"end"`
				Alternatives []simplify.Alternative `json:"alternatives"`
			}{rows[i].Word(), rows[i].Start, rows[i].End, list})
			if err != nil {
				return err
			}
			continue
		}
		texts := make([]string, len(list))
		for j, c := range list {
			texts[j] = c.Text
		}
		fmt.Fprintln(out, strings.Join(texts, "\t"))
	}
	return out.Flush()
}
