// Package memo remembers the results of pure functions.
package memo

import (
	"sync"
	"sync/atomic"
)

// limit is the number of results at which a Map starts afresh, so that a stream
// of new keys cannot fill memory.
const limit = 1 << 17

// A Map holds results by key. The zero value is ready, and safe for concurrent use.
type Map[K comparable, V any] struct {
	results sync.Map
	stored  atomic.Int64
}

// Get returns the result for a key, calling compute if it has none. Goroutines
// that ask for a new key together may each compute it.
func (m *Map[K, V]) Get(key K, compute func() V) V {
	if result, ok := m.results.Load(key); ok {
		return result.(V)
	}
	result := compute()
	if m.stored.Add(1)%limit == 0 {
		m.results.Clear()
	}
	m.results.Store(key, result)
	return result
}
