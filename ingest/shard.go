package ingest

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"math/bits"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/lexmill/lexmill/internal/input"
)

// A Shard is one of Count equal shares of the input, numbered from 1. Count is at
// most a million. The zero value is all of the input.
//
// The files are laid end to end, and their bytes cut into Count ranges. Where a
// cut falls in a bzip2 file of pages or lines, the shards divide its blocks. Any
// other file goes whole to the shard that has its middle byte.
type Shard struct{ Index, Count int }

// maxShards is the most shards that there may be.
const maxShards = 1_000_000

// ParseShard reads a shard written as "I/N".
func ParseShard(text string) (Shard, error) {
	index, count, _ := strings.Cut(text, "/")
	i, errIndex := strconv.Atoi(strings.TrimSpace(index))
	n, errCount := strconv.Atoi(strings.TrimSpace(count))
	if errIndex != nil || errCount != nil {
		return Shard{}, errors.New("use I/N, such as 1/8 for the first of eight")
	}
	return Shard{i, n}, Shard{i, n}.check()
}

func (s Shard) check() error {
	if s.Index < 1 || s.Index > s.Count || s.Count > maxShards {
		return fmt.Errorf("there is no shard %s: shards count from 1 to N, and N is at most %d", s, maxShards)
	}
	return nil
}

// String returns the form that [ParseShard] reads.
func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// A piece is what a shard has of one file.
type piece struct {
	Source
	index          int
	from, to, size int64
	middle         bool // the range has the file's middle byte
	digest         [sha256.Size]byte
	member         *input.Member // if the file is inside a zip archive
}

func (p piece) whole() bool { return p.from == 0 && p.to == p.size }

func (p piece) open(at input.Place, opts input.Options) (*input.File, error) {
	if p.member != nil {
		return p.member.OpenAt(at, opts)
	}
	return input.OpenAt(p.Path, at, opts)
}

// pieces returns what s must read of the files.
func (s Shard) pieces(files []Source) ([]piece, *Coverage, error) {
	all := make([]piece, len(files))
	for i, src := range files {
		all[i].Source = src
		if info, err := os.Stat(src.Path); err == nil && info.Mode().IsRegular() && src.Path != input.Stdin {
			all[i].size, all[i].to = info.Size(), info.Size()
		} else if s != (Shard{}) {
			return nil, nil, fmt.Errorf("%s: only files can be shared among shards, not standard input or a pipe", src.Path)
		}
	}
	if s == (Shard{}) {
		return all, nil, nil
	}
	if err := s.check(); err != nil {
		return nil, nil, err
	}
	cover, err := identify(all)
	if err != nil {
		return nil, nil, err
	}
	cover.From, cover.To = s.bound(s.Index-1, cover.Size), s.bound(s.Index, cover.Size)
	has := func(b int64) bool { return cover.From <= b && (b < cover.To || s.Index == s.Count) }
	var (
		mine  []piece
		start int64
	)
	for i, p := range all {
		p.index, p.from, p.to, p.middle = i, max(cover.From-start, 0), min(cover.To-start, p.size), has(start+p.size/2)
		if p.from < p.to || p.middle {
			mine = append(mine, p)
			cover.Names = append(cover.Names[:min(len(cover.Names), 1)], p.Path)
		}
		start += p.size
	}
	return mine, cover, nil
}

// bound returns where the first i shards end.
func (s Shard) bound(i int, size int64) int64 {
	hi, lo := bits.Mul64(uint64(size), uint64(i))
	end, _ := bits.Div64(hi, lo, uint64(s.Count))
	return int64(end)
}

// identify sorts the files by their digests, since paths, and the order that a
// shell gives them, differ between machines.
func identify(files []piece) (*Coverage, error) {
	for i := range files {
		if err := files[i].sample(); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(files, func(a, b piece) int {
		return cmp.Or(cmp.Compare(b.size, a.size), slices.Compare(a.digest[:], b.digest[:]))
	})
	cover, all := &Coverage{Files: len(files)}, sha256.New()
	for _, f := range files {
		all.Write(f.digest[:])
		cover.Size += f.size
	}
	cover.Inputs = hex.EncodeToString(all.Sum(nil))
	return cover, nil
}

// sample takes the digest of a file's size, its two ends, where an archive keeps
// its checksum, and evenly spaced parts between them.
func (p *piece) sample() error {
	const partSize, spacing, mostGaps = 4 << 10, 256 << 10, 64
	f, err := os.Open(p.Path)
	if err != nil {
		return err
	}
	defer f.Close()
	h := sha256.New()
	h.Write(binary.LittleEndian.AppendUint64(nil, uint64(p.size)))
	part, gaps := make([]byte, min(partSize, p.size)), min(1+p.size/spacing, mostGaps)
	for i := range gaps + 1 {
		if _, err := io.ReadFull(io.NewSectionReader(f, (p.size-int64(len(part)))*i/gaps, partSize), part); err != nil {
			return fmt.Errorf("%s: %w", p.Path, err)
		}
		h.Write(part)
	}
	h.Sum(p.digest[:0])
	return nil
}
