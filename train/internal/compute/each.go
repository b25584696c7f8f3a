package compute

import (
	"context"

	"golang.org/x/sync/errgroup"
)

// Each runs jobs 0 to n-1, so many at a time, until one fails.
func Each(ctx context.Context, n, workers int, job func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(max(1, workers))
	for i := range n {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return job(ctx, i)
		})
	}
	return group.Wait()
}
