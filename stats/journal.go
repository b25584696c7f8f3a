package stats

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/lexmill/lexmill/ingest"
)

// Unless a job names an interval, it waits at least defaultInterval after a
// checkpoint, and at least patience times as long as that one took.
const (
	defaultInterval = time.Minute
	patience        = 50
)

// maxWarnings bounds those that a checkpoint keeps, to repeat on resuming.
const maxWarnings = 100

// A journal looks after a job's folder of checkpoints.
type journal struct {
	job   *Job
	last  *checkpoint // the one on disk, if saved; or else empty
	saved bool
	next  time.Time

	mu       sync.Mutex
	warnings []string
}

// openJournal finds the checkpoint to resume from, and clears away all else. It
// returns nil if the job is to have no checkpoints. The store must be locked.
func openJournal(job *Job) (*journal, error) {
	if job.Checkpoints == "" {
		return nil, nil
	}
	key, err := checkpointKey(job)
	if err != nil {
		return nil, err
	}
	j := &journal{job: job, last: &checkpoint{Key: key}}
	if key == nil {
		return nil, j.tidy()
	}
	if err := j.load(key); err != nil {
		job.note(fmt.Sprintf("not resuming from the checkpoint in %s: %v", job.Checkpoints, err))
	}
	if err := j.tidy(); err != nil {
		return nil, err
	}
	j.schedule(0)
	return j, os.MkdirAll(job.Checkpoints, 0o777)
}

func (j *journal) load(key map[string]string) error {
	data, err := os.ReadFile(filepath.Join(j.job.Checkpoints, checkpointFile))
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	c, err := parseCheckpoint(data, key)
	if err == nil {
		err = c.rewind(j.job.Checkpoints, j.job.TokenCache)
	}
	if err == nil {
		j.last, j.saved = c, true
	}
	return err
}

// attach makes a reading resume from the checkpoint, if there is one, and pause
// for more. gather must write out all that has been counted, and record it.
func (j *journal) attach(opts *ingest.Options, hooks *ingest.Hooks, gather func(*checkpoint) error) {
	warn := opts.Warn
	opts.Warn = func(msg string) {
		j.mu.Lock()
		defer j.mu.Unlock()
		if len(j.warnings) < maxWarnings {
			j.warnings = append(j.warnings, msg)
		}
		if warn != nil {
			warn(msg)
		}
	}
	if j.saved {
		from := j.last.Bookmark
		hooks.Resume = &from
		j.job.note("resumed from the checkpoint at " + from.Where)
		for _, msg := range j.last.Warnings {
			opts.Warn(msg)
		}
	}
	// The tables must be spilled at the end in any case, and the merge is long.
	hooks.Due = func(last bool) bool { return last && j.saved || !time.Now().Before(j.next) }
	hooks.Save = func(at ingest.Bookmark) error {
		start, c := time.Now(), *j.last
		c.Bookmark, c.Files, c.Warnings = at, slices.Clone(c.Files), j.warnings
		if err := gather(&c); err != nil {
			return err
		}
		if err := c.write(j.job.Checkpoints); err != nil {
			return err
		}
		j.last, j.saved = &c, true
		j.schedule(time.Since(start))
		return nil
	}
}

func (j *journal) schedule(cost time.Duration) {
	interval := j.job.CheckpointEvery
	if interval <= 0 {
		interval = max(defaultInterval, patience*cost)
	}
	j.next = time.Now().Add(interval)
}

// close removes the checkpoint, unless the count was interrupted. Bad input would
// only fail again, and a full disk needs the room.
func (j *journal) close(interrupted bool) error {
	if interrupted && j.saved {
		j.job.note(fmt.Sprintf("kept the checkpoint at %s, in %s; the same command resumes from it", j.last.Bookmark.Where, j.job.Checkpoints))
	} else {
		j.last, j.saved = &checkpoint{}, false
	}
	return j.tidy()
}

// tidy removes those of a count's files that the last checkpoint does not need,
// and the folder too if that leaves it empty.
func (j *journal) tidy() error {
	dir := j.job.Checkpoints
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	for _, e := range entries {
		name := e.Name()
		ours := name == checkpointFile || strings.HasPrefix(name, "."+checkpointFile+".") || strings.HasPrefix(name, runsPrefix)
		needed := j.saved && name == checkpointFile || slices.ContainsFunc(j.last.Files, func(f prefix) bool { return f.Name == name })
		if ours && !needed {
			err = errors.Join(err, os.RemoveAll(filepath.Join(dir, name)))
		}
	}
	if err == nil {
		_ = os.Remove(dir) // which fails unless it is empty
	}
	return err
}
