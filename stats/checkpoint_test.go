package stats

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/internal/dumpgen"
	"github.com/lexmill/lexmill/internal/testenv"
	"github.com/lexmill/lexmill/stats/tokencache"
	"github.com/lexmill/lexmill/store"
)

// resumableJob returns a job that takes a checkpoint at every chance, in a
// generated dump of that size.
func resumableJob(t *testing.T, size int64) Job {
	job := newJob(t)
	var dump bytes.Buffer
	_, err := dumpgen.Write(&dump, 3, size)
	must(t, err)
	addBzip2(t, job, dump.String())
	job.NGrams, job.MinCount, job.CheckpointEvery = 2, 2, time.Nanosecond
	job.Checkpoints, job.TokenCache = filepath.Join(t.TempDir(), "checkpoints"), filepath.Join(t.TempDir(), "tokens")
	return job
}

// products returns the contents of a finished job's store and token cache.
func products(t *testing.T, job Job) []any {
	t.Helper()
	if _, err := os.Stat(job.Checkpoints); err == nil {
		t.Error("the checkpoints were left behind")
	}
	all := contents(t, job.Store)
	parts, err := store.Parts(job.Store)
	must(t, err)
	origin, err := parts[0].Origin()
	must(t, err)
	all = append(all, origin)
	cache, err := tokencache.Open(job.TokenCache)
	must(t, err)
	defer cache.Close()
	for b := range cache.Blocks() {
		docs, err := cache.Block(b)
		must(t, err)
		all = append(all, docs)
	}
	return all
}

func undisturbed(t *testing.T, job Job) []any {
	job.Checkpoints = ""
	job.Store = counted(t, job)
	return products(t, job)
}

const victimVariable = "LEXMILL_TEST_VICTIM"

// A victim is a count in a process of its own.
type victim struct {
	Store, Checkpoints, TokenCache string
	Sources                        []ingest.Source
	Workers, Table                 int
}

func TestMain(m *testing.M) {
	var v victim
	if json.Unmarshal([]byte(os.Getenv(victimVariable)), &v) != nil {
		os.Exit(m.Run())
	}
	job := Job{
		Store: v.Store, Corpus: "c", Sources: v.Sources, NGrams: 2, MinCount: 2, TokenCache: v.TokenCache,
		Checkpoints: v.Checkpoints, CheckpointEvery: time.Nanosecond, Note: func(msg string) { fmt.Println(msg) },
	}
	if _, err := count(context.Background(), job, budget{Workers: v.Workers, Table: v.Table, FanIn: 8, Ranges: 2 * v.Workers}); err != nil {
		fmt.Println(err)
		os.Exit(3)
	}
}

func TestKilledAtRandomMoments(t *testing.T) {
	testenv.Long(t)
	job := resumableJob(t, 2<<20)
	want := undisturbed(t, job)
	random := rand.New(rand.NewPCG(1, 3))
	var kills, resumptions int
	// The moments get later until one count ends, so any machine sees them all over it.
	for resumptions < 8 && kills < 500 {
		for limit, done := 20*time.Millisecond, false; !done; limit += limit / 6 {
			v, err := json.Marshal(victim{job.Store, job.Checkpoints, job.TokenCache, job.Sources, 1 + random.IntN(3), 1 << (18 + random.IntN(6))})
			must(t, err)
			ctx, cancel := context.WithTimeout(t.Context(), time.Duration(random.Float64()*float64(limit)))
			cmd := exec.CommandContext(ctx, os.Args[0])
			cmd.Env = append(os.Environ(), victimVariable+"="+string(v))
			out, _ := cmd.CombinedOutput()
			cancel()
			resumed := bytes.HasPrefix(out, []byte("corpus c: resumed from")) && bytes.Count(out, []byte("\n")) == 1
			if len(out) > 0 && !resumed || cmd.ProcessState.ExitCode() > 1 {
				t.Fatalf("%v: %s", cmd.ProcessState, out)
			}
			done = cmd.ProcessState.ExitCode() == 0
			kills += oneIf[int](!done)
			resumptions += oneIf[int](resumed)
		}
		checkSame(t, products(t, job), want)
	}
	if t.Logf("%d kills, %d resumptions", kills, resumptions); resumptions < 8 {
		t.Error("too few counts resumed")
	}
}

// interrupt stops a job as it starts to merge, and returns what it said.
func interrupt(t *testing.T, job Job) (notes string) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	job.Merging, job.Note = func(int, int) { cancel() }, func(msg string) { notes += msg }
	if _, err := Count(ctx, job); !errors.Is(err, context.Canceled) {
		t.Fatalf("error is %v", err)
	}
	return notes
}

func TestCheckpointIsUsedOnlyIfSound(t *testing.T) {
	base := resumableJob(t, 300<<10)
	want := undisturbed(t, base)
	edit := func(pattern string, change func([]byte) []byte) func(*Job) {
		return func(*Job) {
			paths, _ := filepath.Glob(pattern)
			data, err := os.ReadFile(paths[0])
			must(t, errors.Join(err, os.WriteFile(paths[0], change(data), 0o666)))
		}
	}
	flip := func(data []byte) []byte { data[len(data)/2] ^= 1; return data }
	halve := func(data []byte) []byte { return data[:len(data)/2] }
	grow := func(data []byte) []byte { return append(data, "half a block"...) }
	state, runs := filepath.Join(base.Checkpoints, checkpointFile), filepath.Join(base.Checkpoints, runsPrefix+"*")
	for _, c := range []struct {
		note  string
		spoil func(*Job)
	}{
		{"resumed from the checkpoint at the end of", edit(runs, grow)},
		{"resumed from", func(j *Job) { j.Memory, j.Read.Workers = leastMemory, 1 }},
		{"it is damaged", edit(state, flip)},
		{"it is damaged", edit(state, func([]byte) []byte { return nil })},
		{"is damaged", edit(runs, flip)},
		{"is damaged", edit(runs, halve)},
		{"tokens is damaged", edit(base.TokenCache, halve)},
		{"not resuming", func(j *Job) { must(t, os.Remove(j.TokenCache)) }},
		{"--skip-oversized changed", func(j *Job) { j.Read.SkipOversized = true }},
		{"the input changed", func(j *Job) {
			must(t, os.Chtimes(filepath.Join(j.Sources[0].Path, "dump.bz2"), time.Time{}, time.Unix(1e9, 0)))
		}},
	} {
		job, notes := base, ""
		if said := interrupt(t, job); !strings.Contains(said, "kept the checkpoint") {
			t.Fatalf("on being interrupted, it said %q", said)
		}
		c.spoil(&job)
		job.Note = func(msg string) { notes += msg }
		_, err := Count(t.Context(), job)
		must(t, err)
		if !strings.Contains(notes, c.note) {
			t.Errorf("it said %q, want %q", notes, c.note)
		}
		checkSame(t, products(t, job), want)
	}
}

func TestUselessCheckpointsAreRemoved(t *testing.T) {
	job := newJob(t, "Sound.", "<mediawiki><page></page>")
	job.Checkpoints, job.CheckpointEvery = filepath.Join(filepath.Dir(job.Store), "checkpoints"), time.Nanosecond
	if _, err := Count(t.Context(), job); err == nil {
		t.Error("bad input was counted")
	}
	left, _ := os.ReadDir(filepath.Dir(job.Store))
	job.Sources, job.CheckpointEvery = newJob(t, "Sound.").Sources, time.Hour
	notes := interrupt(t, job)
	if more, _ := os.ReadDir(filepath.Dir(job.Store)); len(left)+len(more) > 0 || notes != "" {
		t.Errorf("left %v, then %v, and said %q", left, more, notes)
	}
}

func TestResumingRepeatsWarnings(t *testing.T) {
	job := newJob(t, "Caf\xE9.")
	job.Checkpoints, job.CheckpointEvery = t.TempDir(), time.Nanosecond
	interrupt(t, job)
	var said []string
	job.Read.Warn = func(msg string) { said = append(said, msg) }
	_, err := Count(t.Context(), job)
	if err != nil || len(said) != 2 || !strings.Contains(said[0], "resumed") || !strings.Contains(said[1], "--encoding") {
		t.Errorf("said %q; error %v", said, err)
	}
}
