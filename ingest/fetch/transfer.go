package fetch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
)

// errNoRanges means that a server sent other bytes than the range asked for.
var errNoRanges = errors.New("the server does not honour ranges")

// transfer downloads an item. Wrong bytes earn one fresh start: they may be what
// an earlier run left, or the file may have been replaced as it was read.
func (c *Client) transfer(ctx context.Context, it *item) error {
	piece, restarted := c.pieceSize, false
	for {
		err := c.receive(ctx, it, piece)
		switch {
		case errors.Is(err, errNoRanges):
			piece = maxSize // and a file in one piece never gives this error
		case !errors.Is(err, errWrongFile):
			return err
		case restarted:
			return errors.Join(err, it.discardPartial())
		default:
			restarted = true
		}
		c.opts.Note(fmt.Sprintf("%v; starting the file again", err))
		if err := errors.Join(it.discardPartial(), c.measure(ctx, it)); err != nil {
			return err
		}
	}
}

// receive gets the pieces that are missing, and puts the file in its place.
func (c *Client) receive(ctx context.Context, it *item, piece int64) error {
	p, err := openPartial(it, piece)
	if err != nil {
		return err
	}
	var missing []*receiver
	for i, have := range p.have {
		if from, to := p.span(i); from < to {
			missing = append(missing, &receiver{client: c, partial: p, index: i, best: have})
		}
	}
	err = each(ctx, missing, func(ctx context.Context, r *receiver) error {
		return c.web.retry(ctx, it.url, func() error { return r.request(ctx, it.url) })
	})
	if err == nil {
		err = p.data.Sync()
	}
	if err := errors.Join(err, p.close()); err != nil {
		return err
	}
	if err := it.verify(ctx, it.beside("part")); err != nil {
		return fmt.Errorf("%s: %w", it.url, err)
	}
	if err := os.Rename(it.beside("part"), it.path()); err != nil {
		return err
	}
	return it.discardPartial()
}

// A receiver gets one piece.
type receiver struct {
	*partial
	client *Client
	index  int
	best   int64 // the most that the piece has held; getting as far again is no progress
}

func (r *receiver) request(ctx context.Context, address string) error {
	from, to := r.span(r.index)
	header, best := verbatim(), r.best
	switch {
	case len(r.have) > 1:
		header.Set("Range", fmt.Sprintf("bytes=%d-%d", from, to-1))
	case from > 0:
		header.Set("Range", fmt.Sprintf("bytes=%d-", from))
	}
	err := r.client.web.do(ctx, http.MethodGet, address, header, func(resp *http.Response) error {
		if err := r.align(resp); err != nil {
			return err
		}
		_, err := io.Copy(r, resp.Body)
		return err
	})
	if isStatus(err, http.StatusRequestedRangeNotSatisfiable) {
		return nil // the file ends sooner than was thought; the checksum will judge it
	}
	from, _ = r.span(r.index)
	if err == nil && from < to && r.length > 0 {
		err = transient{error: io.ErrUnexpectedEOF}
	}
	if t, ok := errors.AsType[transient](err); ok {
		if from == to {
			return nil // the connection failed after the last byte
		}
		return transient{t.error, r.best > best}
	}
	return err
}

// align checks that a response continues the piece, or makes it so.
func (r *receiver) align(resp *http.Response) error {
	var start, end, length int64
	if resp.StatusCode == http.StatusOK {
		length = resp.ContentLength
	} else if n, _ := fmt.Sscanf(resp.Header.Get("Content-Range"), "bytes %d-%d/%d", &start, &end, &length); n < 2 {
		start = -1
	}
	switch from, _ := r.span(r.index); {
	case length > 0 && r.length > 0 && length != r.length:
		return fmt.Errorf("%w: it has %d bytes, and should have %d", errWrongFile, length, r.length)
	case len(r.have) > 1 && (resp.StatusCode == http.StatusOK || start != from):
		return errNoRanges
	case start == from:
		return nil
	}
	if err := r.rewind(); err != nil || start == 0 {
		return err
	}
	return transient{error: errors.New("the server sent the wrong range")}
}

func (r *receiver) Write(b []byte) (int, error) {
	if from, to := r.span(r.index); int64(len(b)) > to-from {
		if len(r.have) > 1 {
			return 0, errNoRanges
		}
		return 0, fmt.Errorf("%w: it has more than %d bytes", errWrongFile, to)
	}
	if err := r.add(r.index, b); err != nil {
		return 0, err
	}
	if gain := r.have[r.index] - r.best; gain > 0 {
		r.best += gain
		r.client.web.gained.Add(gain)
		if progress := r.client.opts.Progress; progress != nil {
			progress(int(gain))
		}
	}
	return len(b), nil
}
