package fetch

import (
	"encoding/binary"
	"errors"
	"os"
	"strings"
)

// A partial is a file on its way. Simple Wikipedia is a single file, so to use
// every connection a file is cut into pieces, which are written in place as they
// arrive. The file's length then says nothing of what it holds, and a journal does.
//
// The journal is updated after each write, so a kill loses one buffer of each
// piece. Neither file is synced until the end. After a power cut the journal may
// claim too much; the checksum catches that, at the cost of starting the file again.
type partial struct {
	journal
	data, log *os.File
	counts    int64 // where in the log those of the pieces begin
}

// A journal is kept as the file's digest, and then little-endian 64-bit numbers:
// the file's length, the size of a piece, and the bytes received of each piece.
type journal struct {
	length, piece int64
	have          []int64
}

const pieceSize = 32 << 20

// newJournal cuts a file into pieces. One of unknown length has one piece.
func newJournal(length, piece int64) journal {
	if length == 0 {
		return journal{0, maxSize, []int64{0}}
	}
	return journal{length, piece, make([]int64, (length+piece-1)/piece)}
}

// span returns the bytes that piece i still lacks.
func (j journal) span(i int) (from, to int64) {
	start := int64(i) * j.piece
	if j.length == 0 {
		return j.have[i], maxSize
	}
	return start + j.have[i], min(start+j.piece, j.length)
}

func (j journal) received() (n int64) {
	for _, have := range j.have {
		n += have
	}
	return n
}

// readJournal returns a journal with no pieces, unless there is a sound one of
// this very file.
func readJournal(it *item) journal {
	text, _ := os.ReadFile(it.beside("journal")) // none is as good as a bad one
	info, err := os.Stat(it.beside("part"))
	if err != nil {
		return journal{}
	}
	return parseJournal(text, it.Digest, it.length, info.Size())
}

func parseJournal(text []byte, digest string, length, written int64) journal {
	rest, ok := strings.CutPrefix(string(text), digest)
	n := make([]int64, len(rest)/8)
	if _, err := binary.Decode([]byte(rest), binary.LittleEndian, n); !ok || err != nil || len(n) < 3 {
		return journal{}
	}
	j := journal{n[0], n[1], n[2:]}
	if j.length != length || j.piece < 1 || j.piece > maxSize || int64(len(j.have)) != (max(length, 1)+j.piece-1)/j.piece {
		return journal{}
	}
	for i, have := range j.have {
		if from, to := j.span(i); have < 0 || have > j.piece || from > to || have > 0 && from > written {
			return journal{}
		}
	}
	return j
}

// openPartial resumes the item's download, or starts it in pieces of the given size.
func openPartial(it *item, piece int64) (_ *partial, err error) {
	p, flag := &partial{journal: readJournal(it)}, os.O_RDWR|os.O_CREATE
	if p.have == nil {
		p.journal, flag = newJournal(it.length, piece), flag|os.O_TRUNC
	}
	if err := os.MkdirAll(it.dir, 0o777); err != nil {
		return nil, err
	}
	if p.log, err = os.OpenFile(it.beside("journal"), flag, 0o666); err != nil {
		return nil, err
	}
	if p.data, err = os.OpenFile(it.beside("part"), flag, 0o666); err != nil {
		return nil, errors.Join(err, p.log.Close())
	}
	text, _ := binary.Append([]byte(it.Digest), binary.LittleEndian, append([]int64{p.length, p.piece}, p.have...)) // numbers cannot fail
	p.counts = int64(len(text) - 8*len(p.have))
	if _, err := p.log.Write(text); err != nil {
		return nil, errors.Join(err, p.close())
	}
	return p, nil
}

// add appends to piece i. Different pieces may be added to at once.
func (p *partial) add(i int, b []byte) error {
	from, _ := p.span(i)
	if _, err := p.data.WriteAt(b, from); err != nil {
		return err
	}
	return p.set(i, p.have[i]+int64(len(b)))
}

func (p *partial) set(i int, have int64) error {
	p.have[i] = have
	_, err := p.log.WriteAt(binary.LittleEndian.AppendUint64(nil, uint64(have)), p.counts+8*int64(i))
	return err
}

// rewind empties a file that is in one piece.
func (p *partial) rewind() error { return errors.Join(p.set(0, 0), p.data.Truncate(0)) }

func (p *partial) close() error { return errors.Join(p.data.Close(), p.log.Close()) }

func (it *item) discardPartial() error {
	return errors.Join(os.RemoveAll(it.beside("journal")), os.RemoveAll(it.beside("part")))
}
