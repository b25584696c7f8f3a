package compute

import (
	"cmp"
	"context"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Workers returns the number that a setting stands for: 0 is one for each processor.
func Workers(setting int) int {
	if setting <= 0 {
		return runtime.GOMAXPROCS(0)
	}
	return setting
}

// Each runs jobs 0 to n-1, as many at a time as there are [Workers], until one fails or
// ctx ends.
func Each(ctx context.Context, n, workers int, job func(ctx context.Context, i int) error) error {
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(Workers(workers))
	for i := range n {
		group.Go(func() error {
			if err := running.Err(); err != nil {
				return err
			}
			return job(running, i)
		})
	}
	return cmp.Or(group.Wait(), ctx.Err())
}

// Ranges is Each for work too small to be a job by itself, which cannot fail. It calls do
// for the ranges of at most step indices that make up 0 to n-1.
func Ranges(ctx context.Context, n, step, workers int, do func(from, to int)) error {
	return Each(ctx, (n+step-1)/step, workers, func(_ context.Context, i int) error {
		do(i*step, min(n, (i+1)*step))
		return nil
	})
}
