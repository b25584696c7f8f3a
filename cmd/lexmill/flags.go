package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/progress"
	"github.com/lexmill/lexmill/stats"
	"github.com/lexmill/lexmill/store"
)

// checked is a string flag whose value must pass a check.
type checked struct {
	value *string
	check func(string) error
}

func (c checked) String() string { return *c.value }
func (c checked) Type() string   { return "string" }

func (c checked) Set(s string) error {
	*c.value = s
	return c.check(s)
}

// path is a flag that names a file. It refuses the empty string that an unset
// shell variable leaves, which would otherwise mean the current folder.
func path(value *string) checked {
	return checked{value, func(s string) error {
		if s == "" {
			return errors.New("the path is empty")
		}
		return nil
	}}
}

// oneOf is a string flag with a few values, in any letter case.
func oneOf(value *string, allowed ...string) checked {
	return checked{value, func(s string) error {
		for _, a := range allowed {
			if strings.EqualFold(s, a) {
				*value = a
				return nil
			}
		}
		return fmt.Errorf("use %s", strings.Join(allowed, " or "))
	}}
}

// between is an integer flag with limits.
type between struct {
	value       *int
	least, most int
}

func (b between) String() string { return strconv.Itoa(*b.value) }
func (b between) Type() string   { return "int" }

func (b between) Set(s string) (err error) {
	if *b.value, err = strconv.Atoi(s); err != nil || *b.value < b.least || *b.value > b.most {
		return fmt.Errorf("use a whole number from %d to %d", b.least, b.most)
	}
	return nil
}

// memorySize is a flag for a memory budget.
type memorySize int64

func (m *memorySize) String() string { return humanize.IBytes(uint64(*m)) }
func (m *memorySize) Type() string   { return "size" }

func (m *memorySize) Set(s string) error {
	n, err := humanize.ParseBytes(s)
	if err != nil || n > 1<<50 {
		return errors.New("use a size such as 256MiB or 4GB")
	}
	*m = memorySize(n)
	return stats.CheckMemory(int64(n))
}

func require(cmd *cobra.Command, flags ...string) {
	for _, name := range flags {
		cobra.CheckErr(cmd.MarkFlagRequired(name))
	}
}

func requireOneOf(cmd *cobra.Command, flags ...string) {
	cmd.MarkFlagsOneRequired(flags...)
	cmd.MarkFlagsMutuallyExclusive(flags...)
}

// limits are the flags of every long command.
type limits struct {
	workers int
	memory  memorySize
	quiet   bool
}

func (l *limits) register(cmd *cobra.Command) {
	l.workers, l.memory = runtime.GOMAXPROCS(0), stats.DefaultMemory
	cmd.Flags().Var(between{&l.workers, 1, 1024}, "workers", "cores to use")
	cmd.Flags().Var(&l.memory, "memory", "memory to stay within, such as 256MiB")
	cmd.Flags().BoolVarP(&l.quiet, "quiet", "q", false, "show warnings and errors only")
}

// apply holds the whole process to the limits, its garbage collector included.
func (l *limits) apply(cmd *cobra.Command) *progress.Reporter {
	runtime.GOMAXPROCS(min(l.workers, runtime.GOMAXPROCS(0)))
	debug.SetMemoryLimit(int64(l.memory))
	return progress.New(cmd.ErrOrStderr(), l.quiet)
}

// textFlags are the flags of a command that reads text files.
type textFlags struct{ encoding string }

func (t *textFlags) register(cmd *cobra.Command) {
	cmd.Flags().Var(checked{&t.encoding, input.CheckEncoding}, "encoding", "the input's encoding, such as windows-1252 (default UTF-8)")
}

func (t *textFlags) options(cmd *cobra.Command) input.Options {
	return input.Options{Encoding: t.encoding, Warn: progress.New(cmd.ErrOrStderr(), true).Warn}
}

// corpusFlags are the flags of a command that reads documents.
type corpusFlags struct {
	textFlags
	ingest.Options
}

func (c *corpusFlags) register(cmd *cobra.Command) {
	c.textFlags.register(cmd)
	f := cmd.Flags()
	f.Var(oneOf(&c.Format, ingest.Formats()...), "format", "one of "+strings.Join(ingest.Formats(), ", ")+" (default: told by content)")
	f.StringVar(&c.TextField, "text-field", "text", "the field of JSON lines that holds the text")
	f.BoolVar(&c.AcceptIncomplete, "accept-incomplete", false, "keep the whole pages of a file that is cut short")
	f.BoolVar(&c.SkipOversized, "skip-oversized", false, "skip pages past the limits of size and nesting")
}

func (c *corpusFlags) sources(paths []string) []ingest.Source {
	sources := make([]ingest.Source, len(paths))
	for i, path := range paths {
		sources[i] = ingest.Source{Path: path, Encoding: c.encoding}
	}
	return sources
}

// countsFlags name a corpus in a store or a bundle.
type countsFlags struct{ store, bundle, corpus string }

func (c *countsFlags) register(cmd *cobra.Command) {
	cmd.Flags().Var(path(&c.store), "store", "the store to read")
	cmd.Flags().Var(path(&c.bundle), "bundle", "the bundle whose store to read")
	cmd.Flags().StringVar(&c.corpus, "corpus", "", "the corpus (needed if there are several)")
	requireOneOf(cmd, "store", "bundle")
}

func (c *countsFlags) open(cmd *cobra.Command) (*store.Corpus, io.Closer, error) {
	s, err := c.openStore()
	if err != nil {
		return nil, nil, err
	}
	name, names := c.corpus, s.Names()
	if name == "" && len(names) == 1 {
		name = names[0]
	}
	corpus, err := s.Corpus(name)
	if name == "" {
		err = fmt.Errorf("choose a corpus with --corpus: %s", strings.Join(names, ", "))
	}
	if err != nil {
		return nil, nil, errors.Join(err, s.Close())
	}
	if shard := corpus.Info().Shard; shard != nil {
		progress.New(cmd.ErrOrStderr(), true).Warn(fmt.Sprintf("corpus %s is only shard %d/%d of its input; lexmill merge sums the shards", name, shard.Index, shard.Count))
	}
	return corpus, s, nil
}

func (c *countsFlags) openStore() (*store.Store, error) {
	if c.bundle == "" {
		return store.Open(c.store)
	}
	b, err := bundle.Open(c.bundle)
	if err != nil {
		return nil, err
	}
	return b.Store, nil
}

// protect refuses an output path that is the store itself.
func (c *countsFlags) protect(out string) error {
	target, _ := os.Stat(out)
	source, _ := os.Stat(cmp.Or(c.store, filepath.Join(c.bundle, bundle.StoreFile)))
	if os.SameFile(target, source) {
		return fmt.Errorf("%s is the store being read; write somewhere else", out)
	}
	return nil
}
