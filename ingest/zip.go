package ingest

import (
	"context"
	"errors"

	"github.com/lexmill/lexmill/internal/input"
)

// fileOrArchive reads a piece from a bookmark on. A zip archive is read as a folder
// is, but to shards and manifests it is one file, so it is opened only here.
func (c *cutter) fileOrArchive(ctx context.Context, p piece, from bookmark) error {
	c.member = 0
	z, err := input.OpenZip(p.Path, input.Options{Progress: c.Progress})
	if errors.Is(err, input.ErrNotZip) {
		return c.file(ctx, p, from.Reading)
	}
	if err != nil {
		return err
	}
	defer z.Close()
	if !p.whole() && !p.middle {
		return nil
	}
	for c.member = from.Member; c.member < len(z.Members); c.member++ {
		m := &z.Members[c.member]
		if err := c.file(ctx, piece{Source: Source{Path: m.Name, Encoding: p.Encoding, inFolder: true}, member: m}, from.Reading); err != nil {
			return err
		}
		if from.Reading = nil; c.member+1 < len(z.Members) && c.due(false) {
			if err := c.pause(ctx, bookmark{Piece: c.piece, Member: c.member + 1, where: "the end of " + m.Name}); err != nil {
				return err
			}
		}
	}
	return nil
}
