package stats

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/klauspost/compress/zstd"

	"github.com/lexmill/lexmill/internal/records"
)

// A run is a sorted list of records on disk, in one segment for each range of
// words. A segment is a series of blocks of records, each compressed by zstd and
// preceded by its compressed length in four little-endian bytes. A worker appends
// all its runs to one file, so a merge needs few descriptors.
const (
	lengthSize = 4
	runsPrefix = "runs-" // of the names of their files
)

// A runKind tells runs of words from runs of n-grams.
type runKind int

const (
	wordRun runKind = iota
	gramRun
	runKinds
)

func (k runKind) width() int {
	if k == wordRun {
		return wordColumns
	}
	return 1
}

type segment struct {
	file       *os.File
	start, end int64
}

// spills is the catalogue of a job's runs.
type spills struct {
	dir    string
	splits atomic.Uint64 // documents split between runs
	choose sync.Once
	bounds [][]byte // the first word of each range but the first

	mu       sync.Mutex
	segments [][runKinds][]segment // by range
	files    []*os.File
	runs     int
	bytes    int64
}

func newSpills(dir string, ranges int) *spills {
	return &spills{dir: dir, segments: make([][runKinds][]segment, ranges)}
}

// chooseBounds cuts the first sorted vocabulary that it sees into equal ranges.
// An n-gram's key begins with a word, so all that share it fall in one range.
func (s *spills) chooseBounds(words int, word func(int) []byte) {
	s.choose.Do(func() {
		for i := 1; i < len(s.segments); i++ {
			s.bounds = append(s.bounds, bytes.Clone(word(i*words/len(s.segments))))
		}
	})
}

func (s *spills) create() (*os.File, error) {
	// Unlike os.CreateTemp, this follows the umask: another user may resume the count.
	f, err := os.OpenFile(filepath.Join(s.dir, runsPrefix+rand.Text()), os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.files = append(s.files, f)
	}
	return f, err
}

func (s *spills) size() (runs int, bytes int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.runs, s.bytes
}

// close closes the files; removing them is up to their folder's owner.
func (s *spills) close() {
	for _, f := range s.files {
		f.Close()
	}
}

// A segmentWriter appends segments to a file of its own. Its first error sticks.
type segmentWriter struct {
	spills     *spills
	ctx        context.Context // of the current run
	current    segment
	block      records.Writer
	encoder    *zstd.Encoder
	compressed []byte
	err        error
}

func (w *segmentWriter) add(key []byte, counts ...uint64) {
	w.block.Add(key, counts...)
	if len(w.block.Block) >= runBlock {
		w.flush()
	}
}

func (w *segmentWriter) flush() {
	if w.err == nil && len(w.block.Block) > 0 {
		w.err = w.writeBlock()
	}
	w.block.Reset()
}

func (w *segmentWriter) writeBlock() (err error) {
	if err := w.ctx.Err(); err != nil {
		return err
	}
	if w.encoder == nil {
		if w.current.file, err = w.spills.create(); err != nil {
			return err
		}
		w.encoder, err = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1), zstd.WithWindowSize(2*runBlock))
		if err != nil {
			return err
		}
	}
	w.compressed = w.encoder.EncodeAll(w.block.Block, append(w.compressed[:0], make([]byte, lengthSize)...))
	binary.LittleEndian.PutUint32(w.compressed, uint32(len(w.compressed)-lengthSize))
	n, err := w.current.file.Write(w.compressed)
	w.current.end += int64(n)
	return err
}

// finish ends the current segment, and returns it.
func (w *segmentWriter) finish() (segment, error) {
	w.flush()
	done := w.current
	w.current.start = w.current.end
	return done, w.err
}

// A runWriter cuts runs into segments, and lists them in the catalogue.
type runWriter struct {
	segmentWriter
	kind runKind
	at   int // the range being written
}

func (s *spills) newWriter() *runWriter { return &runWriter{segmentWriter: segmentWriter{spills: s}} }

// write makes a run of the records that fill adds, which must be in order.
func (w *runWriter) write(ctx context.Context, kind runKind, fill func()) error {
	w.ctx, w.kind, w.at = ctx, kind, 0
	fill()
	w.endRange()
	w.spills.mu.Lock()
	defer w.spills.mu.Unlock()
	w.spills.runs++
	return w.err
}

func (w *runWriter) add(key []byte, counts ...uint64) {
	for bounds := w.spills.bounds; w.at < len(bounds) && bytes.Compare(key, bounds[w.at]) >= 0; w.at++ {
		w.endRange()
	}
	w.segmentWriter.add(key, counts...)
}

func (w *runWriter) endRange() {
	if seg, err := w.finish(); err == nil && seg.end > seg.start {
		s := w.spills
		s.mu.Lock()
		defer s.mu.Unlock()
		s.segments[w.at][w.kind] = append(s.segments[w.at][w.kind], seg)
		s.bytes += seg.end - seg.start
	}
}

// A blockReader reads the blocks of any segments, for one goroutine.
type blockReader struct {
	decoder    *zstd.Decoder
	compressed []byte
}

// next decodes the first block of seg into buf, and drops it from seg.
func (r *blockReader) next(seg *segment, buf []byte) ([]byte, error) {
	var length [lengthSize]byte
	if _, err := seg.file.ReadAt(length[:], seg.start); err != nil {
		return nil, fmt.Errorf("reading a run back: %w", err)
	}
	n := int(binary.LittleEndian.Uint32(length[:]))
	r.compressed = slices.Grow(r.compressed[:0], n)[:n]
	if _, err := seg.file.ReadAt(r.compressed, seg.start+lengthSize); err != nil {
		return nil, fmt.Errorf("reading a run back: %w", err)
	}
	seg.start += int64(lengthSize + n)
	return r.decoder.DecodeAll(r.compressed, buf[:0])
}
