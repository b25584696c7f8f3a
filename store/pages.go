package store

import (
	"hash/fnv"
	"math"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// CheckPages checks that each page has exactly one use: as one of the two meta
// pages, in a tree, as the list of free pages, or on that list.
func (f *file) CheckPages() error {
	return f.view(func(tx *bolt.Tx) error { return checkPages(newIndex(tx)) })
}

func checkPages(x *index) error {
	const freelistAt, transactionAt, checksumAt = 48, 64, 72 // in a meta page
	x.used = make([]bool, x.pages())
	var newest page
	for id := range uint64(2) {
		meta, err := x.page(id)
		if err != nil {
			return err
		}
		sum := fnv.New64a()
		sum.Write(meta[headerSize:checksumAt])
		if sum.Sum64() != meta.u64(checksumAt) {
			return damagedPage(id, "fails its checksum")
		}
		if newest == nil || meta.u64(transactionAt) > newest.u64(transactionAt) {
			newest = meta
		}
	}
	if err := x.walkNested(x.top(), catalogueLevels+1); err != nil {
		return err
	}
	list, err := x.page(newest.u64(freelistAt))
	if err != nil {
		return err
	}
	n, free := uint64(list.count()), list[headerSize:]
	if n == math.MaxUint16 { // too many for the header
		n, free = free.u64(0), free[8:]
	}
	for i := range n {
		if err := x.use(free.u64(8 * int(i))); err != nil {
			return err
		}
	}
	if id := slices.Index(x.used, false); id >= 0 {
		return damagedPage(uint64(id), "is neither used nor free")
	}
	return nil
}
