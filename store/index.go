package store

// bbolt trusts its file. A bad offset makes it panic, which view recovers from,
// but a page that leads back to itself overflows the stack or fills the memory,
// and nothing recovers from that. So bbolt opens, locks and maps a store, and
// this file follows its trees, believing nothing that it has not checked.
//
// A page is its number (8 bytes), kind (2), count of elements (2) and count of
// further pages that it runs over (4), then the elements, of 16 bytes each:
//
//	branch  offset of key (4), key's size (4), child's number (8)
//	leaf    flags (4), offset of key (4), key's size (4), value's size (4)
//
// An offset counts from its element. A value follows its key. The value of a
// bucket is its root's number and 8 more bytes; after a root of 0 comes the
// bucket's only page, inline.

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"sort"
	"unsafe"

	bolt "go.etcd.io/bbolt"
)

const (
	headerSize = 16 // of a page, an element and a bucket alike
	branchPage = 1
	leafPage   = 2
	maxDepth   = 64 // as every branch forks, no file is large enough for more
)

// A page panics if its offsets lead outside it.
type page []byte

func (p page) u32(at int) int    { return int(binary.NativeEndian.Uint32(p[at:])) }
func (p page) u64(at int) uint64 { return binary.NativeEndian.Uint64(p[at:]) }
func (p page) kind() uint16      { return binary.NativeEndian.Uint16(p[8:]) }
func (p page) count() int        { return int(binary.NativeEndian.Uint16(p[10:])) }

func (p page) element(i int) page  { return p[headerSize*(i+1):] }
func (p page) child(i int) uint64  { return p.element(i).u64(8) }
func (p page) isBucket(i int) bool { return p.element(i).u32(0)&1 != 0 }

func (p page) key(i int) []byte {
	e := p.element(i)
	if p.kind() == branchPage {
		return e[e.u32(0):][:e.u32(4)]
	}
	return e[e.u32(4):][:e.u32(8)]
}

func (p page) value(i int) []byte {
	e := p.element(i)
	return e[e.u32(4)+e.u32(8):][:e.u32(12):e.u32(12)]
}

// An index is the pages of a store. It is valid during one call of view.
type index struct {
	file     []byte
	pageSize int
	root     uint64
	used     []bool // by page; if not nil, a second use of one is an error
}

func newIndex(tx *bolt.Tx) *index {
	mapping := tx.DB().Info()
	start := *(**byte)(unsafe.Pointer(&mapping.Data))                                                                          //nolint:gosec // the mapping is not Go's to move
	return &index{file: unsafe.Slice(start, tx.Size()), pageSize: mapping.PageSize, root: uint64(tx.Cursor().Bucket().Root())} //nolint:gosec // as above
}

func (x *index) pages() uint64 { return uint64(len(x.file) / x.pageSize) }

func damagedPage(id uint64, fault string) error {
	return fmt.Errorf("%w: page %d %s", ErrDamaged, id, fault)
}

// page returns a page together with those that it runs over.
func (x *index) page(id uint64) (page, error) {
	if id >= x.pages() {
		return nil, damagedPage(id, "is past the end")
	}
	p := page(x.file[int(id)*x.pageSize:])
	span := 1 + p.u32(12)
	if p.u64(0) != id || uint64(span) > x.pages()-id {
		return nil, damagedPage(id, "has a wrong header")
	}
	for i := range uint64(span) {
		if err := x.use(id + i); err != nil {
			return nil, err
		}
	}
	return p[: span*x.pageSize : span*x.pageSize], nil
}

func (x *index) use(id uint64) error {
	if x.used == nil {
		return nil
	}
	if x.used[id] {
		return damagedPage(id, "is used twice")
	}
	x.used[id] = true
	return nil
}

// A visitor is given the ith element of a leaf. It may end a walk with errEnough.
type visitor func(leaf page, i int) error

var errEnough = errors.New("the walk has gone far enough")

// top returns the bucket that holds all others.
func (x *index) top() page { return binary.NativeEndian.AppendUint64(nil, x.root) }

// bucket returns the bucket at the end of a path of names.
func (x *index) bucket(names ...[]byte) (page, error) {
	bucket := x.top()
	for _, name := range names {
		var inner page
		err := x.walk(bucket, name, func(leaf page, i int) error {
			if leaf.isBucket(i) && bytes.Equal(leaf.key(i), name) {
				inner = leaf.value(i)
			}
			return errEnough
		})
		if err != nil {
			return nil, err
		}
		if bucket = inner; bucket == nil {
			return nil, fmt.Errorf("%w: it has no bucket %q", ErrDamaged, name)
		}
	}
	return bucket, nil
}

// blocks walks a table of a corpus.
func (x *index) blocks(corpus string, t table, from []byte, visit visitor) error {
	bucket, err := x.bucket([]byte(corporaBucket), []byte(corpus), t.bucket())
	if err != nil {
		return err
	}
	return x.walk(bucket, from, visit)
}

// walk visits the elements of a bucket in order, from the first whose key is at
// least from.
func (x *index) walk(bucket page, from []byte, visit visitor) (err error) {
	w := walker{index: x, from: from}
	if root := bucket.u64(0); root != 0 {
		err = w.descend(root, nil, 0, visit)
	} else if inline := bucket[headerSize:]; inline.kind() == leafPage {
		err = w.leaf(0, inline, visit)
	} else {
		err = fmt.Errorf("%w: an inline bucket is not a leaf", ErrDamaged)
	}
	if errors.Is(err, errEnough) {
		return nil
	}
	return err
}

// A walker always ends: its depth is bounded, and as keys must rise it cannot
// come to a leaf twice.
type walker struct {
	*index
	from, last []byte
}

// descend walks the tree under a page, which its parent says begins with first.
func (w *walker) descend(id uint64, first []byte, depth int, visit visitor) error {
	p, err := w.page(id)
	switch {
	case err != nil:
		return err
	case depth > maxDepth:
		return damagedPage(id, "leads back to itself")
	case p.kind() != leafPage && p.kind() != branchPage, p.count() == 0 && (depth > 0 || p.kind() == branchPage):
		return damagedPage(id, "has a wrong header")
	case depth > 0 && !bytes.Equal(p.key(0), first):
		return damagedPage(id, "is not the one that its parent describes")
	case p.kind() == leafPage:
		return w.leaf(id, p, visit)
	}
	start := sort.Search(p.count()-1, func(i int) bool { return bytes.Compare(p.key(i+1), w.from) > 0 })
	for i := start; i < p.count() && err == nil; i++ {
		err = w.descend(p.child(i), p.key(i), depth+1, visit)
	}
	return err
}

func (w *walker) leaf(id uint64, p page, visit visitor) error {
	for i := range p.count() {
		key := p.key(i)
		if bytes.Compare(key, w.last) <= 0 {
			return damagedPage(id, "has keys out of order")
		}
		if w.last = key; bytes.Compare(key, w.from) >= 0 {
			if err := visit(p, i); err != nil {
				return err
			}
		}
	}
	return nil
}

// walkNested walks a bucket and those within it, to the given number of levels.
func (x *index) walkNested(bucket page, levels int) error {
	return x.walk(bucket, nil, func(leaf page, i int) error {
		if value := leaf.value(i); leaf.isBucket(i) && levels > 1 {
			return x.walkNested(value, levels-1)
		}
		return nil
	})
}

// catalogueLevels covers the top bucket, that of the corpora and each corpus's,
// but not the tables.
const catalogueLevels = 3

// checkCatalogue makes it safe for bbolt to read everything but the tables.
func checkCatalogue(tx *bolt.Tx) error {
	x := newIndex(tx)
	return x.walkNested(x.top(), catalogueLevels)
}
