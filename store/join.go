package store

import (
	"context"
	"errors"
	"fmt"
)

// Join writes a store at path with the corpora of the parts, which must all
// have different names. It replaces any store that is there.
func Join(ctx context.Context, path string, parts ...string) (err error) {
	w, err := begin(path)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, w.Close()) }()
	source := map[string]string{}
	for _, part := range parts {
		corpora, err := existing(part)
		if err != nil {
			return err
		}
		if len(corpora) == 0 {
			return fmt.Errorf("%s: %w: it is absent or empty", part, ErrDamaged)
		}
		for _, c := range corpora {
			if first, ok := source[c.Info.Name]; ok {
				return fmt.Errorf("%s and %s both have a corpus named %q", first, part, c.Info.Name)
			}
			source[c.Info.Name] = part
			if err := w.carryOver(ctx, c); err != nil {
				return err
			}
		}
	}
	return w.publish(ctx)
}
