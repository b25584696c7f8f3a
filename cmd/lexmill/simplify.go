package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"runtime"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/train/cwi"
	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/simplify"
	"github.com/lexmill/lexmill/train/substitute"
)

type simplifyFlags struct {
	dir, instances, ranker string
	json, explain          bool
	config                 simplify.Config
	model                  cwiFlags
	text                   textFlags
}

func newSimplify() *cobra.Command {
	o := simplifyFlags{
		ranker: bundle.Rankers()[0],
		config: simplify.Config{Confidence: simplify.DefaultConfidence, Workers: runtime.GOMAXPROCS(0)},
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
		Example: `  echo "They purchased an enormous boat." | lexmill simplify --bundle bundle
  lexmill simplify --bundle bundle --confidence 0.8 --json letter.txt`,
		Args: textOrInstances(&o.instances),
		RunE: work(o.run),
	}
	f := cmd.Flags()
	f.Var(path(&o.dir), "bundle", "the bundle whose models to use")
	f.Var(path(&o.instances), "instances", "list substitutes for the words that this file lists")
	f.Var(oneOf(&o.ranker, bundle.Rankers()...), "ranker", "one of "+strings.Join(bundle.Rankers(), ", "))
	f.Var((*probability)(&o.config.Confidence), "confidence", "the least confidence for a change: higher changes less, and is more often right")
	f.Var(between{&o.config.Workers, 1, 1024}, "workers", "cores to use")
	f.BoolVar(&o.json, "json", false, "write a JSON line for each change, with its byte offsets, alternatives and scores")
	f.BoolVar(&o.explain, "explain", false, "like --json, but also for each complex word that was kept, with the reason")
	o.model.register(cmd)
	o.text.register(cmd)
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
	b, err := bundle.Open(o.dir)
	if err != nil {
		return err
	}
	defer b.Close()
	opts := o.text.options(cmd)
	s, err := o.simplifier(b, opts)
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
	if !s.ChecksMeaning() {
		opts.Warn("the bundle has neither WordNet nor aligned text, so nothing checks that a substitute means the same; add resources.wordnet or corpora.en to its configuration")
	}
	return o.rewrite(cmd.OutOrStdout(), s.NewDocument(), append(args, input.Stdin)[0], opts)
}

const byteOrderMark = "\uFEFF"

// rewrite reads a file for copying, which other commands read only for its text.
func (o *simplifyFlags) rewrite(w io.Writer, doc *simplify.Document, path string, opts input.Options) error {
	opts.Copying = true
	in, err := input.Open(path, opts)
	if err != nil {
		return err
	}
	defer in.Close()
	switch _, err := in.Unchecked().Peek(1); {
	case err == nil:
		return o.printText(w, doc, in)
	case !errors.Is(err, io.EOF):
		return fmt.Errorf("%s: %w", in.Name, err)
	case in.HadBOM(): // a mark with no line after it
		return o.printBatch(w, []byte(byteOrderMark), 0, nil)
	}
	return nil
}

func (o *simplifyFlags) simplifier(b *bundle.Bundle, opts input.Options) (*simplify.Simplifier, error) {
	cfg := o.config
	var marker *cwi.Marker
	var loading errgroup.Group
	loading.Go(func() (err error) { cfg.Suggester, err = b.BestRanker(); return err })
	loading.Go(func() (err error) { cfg.Resources, err = b.RankerResources(); return err })
	loading.Go(func() (err error) { marker, err = o.model.marker(b, opts); return err })
	if err := loading.Wait(); err != nil {
		return nil, err
	}
	if o.ranker != bundle.Rankers()[0] {
		ranker, err := b.Ranker(o.ranker)
		if err != nil {
			return nil, err
		}
		cfg.Chooser = simplify.InOrderOf(ranker, substitute.NewGenerator(cfg.Resources))
	}
	cfg.Model, cfg.Counts, cfg.Objective = marker.Model, marker.Counts, marker.Objective
	return simplify.New(cfg), nil
}

// printText passes on the lines in batches, which gives all cores work and keeps a
// wrapped sentence whole. A pause in the input ends a batch.
func (o *simplifyFlags) printText(w io.Writer, doc *simplify.Document, in *input.File) error {
	const enough, most = 64 << 10, 1 << 20
	var batch []byte
	offset := 0
	flush := func() error {
		decisions, err := doc.Decide(batch)
		if err == nil {
			err = o.printBatch(w, batch, offset, decisions)
		}
		batch, offset = batch[:0], offset+len(batch)
		return err
	}
	for line, err := range in.Lines() {
		if err != nil {
			return errors.Join(err, flush())
		}
		if line.Number == 1 && line.Offset > 0 {
			batch = append(batch, byteOrderMark...)
		}
		batch = append(append(batch, line.Raw...), line.Ending...)
		if maybe, surely := simplify.Continues(line.Raw); !in.Buffered() && !surely || len(batch) >= enough && !maybe || len(batch) >= most {
			if err := flush(); err != nil {
				return err
			}
		}
	}
	return flush()
}

func (o *simplifyFlags) printBatch(w io.Writer, text []byte, offset int, decisions []simplify.Decision) error {
	if !o.json && !o.explain {
		_, err := w.Write(simplify.Apply(nil, text, decisions))
		return err
	}
	out := bufio.NewWriter(w)
	for _, d := range decisions {
		if d.Shift(offset); d.Kept == "" || o.explain {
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
