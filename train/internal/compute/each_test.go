package compute

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestRangesCoverEachIndexOnce(t *testing.T) {
	for n := range 10 {
		for workers := range 3 {
			visits := make([]int, n)
			err := Ranges(t.Context(), n, 4, workers, func(from, to int) {
				for i := from; i < to; i++ {
					visits[i]++
				}
			})
			if err != nil || !slices.Equal(visits, slices.Repeat([]int{1}, n)) {
				t.Errorf("%d workers: visits %v, error %v", workers, visits, err)
			}
		}
	}
}

func TestEachStopsAtAFailure(t *testing.T) {
	failure, last := errors.New("failed"), 0
	err := Each(t.Context(), 10, 1, func(_ context.Context, i int) error {
		if last = i; i == 3 {
			return failure
		}
		return nil
	})
	if !errors.Is(err, failure) || last != 3 {
		t.Errorf("got %v after job %d", err, last)
	}
}

// A job may give up when it is cancelled, and leave it to Each to say so.
func TestEachReportsCancellationDuringTheLastJob(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := Each(ctx, 1, 1, func(context.Context, int) error {
		cancel()
		return nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
