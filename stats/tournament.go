package stats

import (
	"bytes"
	"context"
	"encoding/binary"
	"math"

	"github.com/lexmill/lexmill/internal/records"
)

// A cursor is a place in a segment.
type cursor struct {
	records.Reader
	order uint64 // the key's first eight bytes, big-endian; exhausted at the end
	rest  segment
	block []byte
}

const exhausted = math.MaxUint64 // no UTF-8 key begins with 0xFF

func (c *cursor) advance(ctx context.Context, blocks *blockReader) (err error) {
	for !c.Next() {
		if c.Err() != nil || c.rest.start == c.rest.end {
			c.order = exhausted
			return c.Err()
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if c.block, err = blocks.next(&c.rest, c.block); err != nil {
			return err
		}
		c.Reset(c.block)
	}
	if len(c.Key) >= 8 {
		c.order = binary.BigEndian.Uint64(c.Key)
		return nil
	}
	c.order = 0
	for i, b := range c.Key {
		c.order |= uint64(b) << (56 - 8*i)
	}
	return nil
}

func (c *cursor) before(d *cursor) bool {
	if c.order != d.order {
		return c.order < d.order
	}
	return bytes.Compare(c.Key, d.Key) < 0
}

// sum calls emit with each distinct key of the segments, in order, and the sums
// of its counts.
//
// It plays a tournament (Knuth, TAOCP 5.4.1): each inner node of a tree over the
// cursors holds the loser of the match there. When the winner advances, it need
// only replay the matches on its way up, half as many as a heap would take.
func sum(ctx context.Context, blocks *blockReader, segments []segment, width int, emit func(key []byte, counts []uint64) error) error {
	n := len(segments)
	if n == 0 {
		return nil
	}
	cursors := make([]cursor, n)
	for i, seg := range segments {
		cursors[i].rest, cursors[i].Counts = seg, make([]uint64, width)
		if err := cursors[i].advance(ctx, blocks); err != nil {
			return err
		}
	}
	losers := make([]int, n) // node i's children are 2i and 2i+1; cursor i is node n+i
	var play func(node int) int
	play = func(node int) (winner int) {
		if node >= n {
			return node - n
		}
		a, b := play(2*node), play(2*node+1)
		if cursors[b].before(&cursors[a]) {
			a, b = b, a
		}
		losers[node] = b
		return a
	}

	var key []byte
	total := make([]uint64, width)
	for winner := play(1); cursors[winner].order != exhausted; {
		c := &cursors[winner]
		key = append(key[:0], c.Key...)
		clear(total)
		for order := c.order; c.order == order && bytes.Equal(c.Key, key); c = &cursors[winner] {
			for i, count := range c.Counts {
				total[i] += count
			}
			if err := c.advance(ctx, blocks); err != nil {
				return err
			}
			for node := (n + winner) / 2; node > 0; node /= 2 {
				if cursors[losers[node]].before(&cursors[winner]) {
					winner, losers[node] = losers[node], winner
				}
			}
		}
		if err := emit(key, total); err != nil {
			return err
		}
	}
	return nil
}
