package storefile

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"hash/crc32"

	bolt "go.etcd.io/bbolt"
)

// Origin returns a corpus's record of its origin, or nil if it has none.
func (f *File) Origin(corpus string) (origin []byte, err error) {
	err = f.view(func(tx *bolt.Tx) error {
		sealed := tx.Bucket([]byte(CorporaBucket)).Bucket([]byte(corpus)).Get([]byte(OriginKey))
		block, ok := Unseal(sealed)
		if sealed != nil && !ok {
			return fmt.Errorf("%w: the origin of corpus %q fails its check", ErrDamaged, corpus)
		}
		origin = bytes.Clone(block)
		return nil
	})
	return origin, err
}

// Checksum tells the store from one with other counts, in a time that does not
// grow with its size. It covers each corpus's description and the checksum of its
// origin, which has a digest of its words and a sample of its documents.
func (f *File) Checksum() (string, error) {
	h := sha256.New()
	err := f.view(func(tx *bolt.Tx) error {
		corpora := tx.Bucket([]byte(CorporaBucket))
		return corpora.ForEachBucket(func(name []byte) error {
			origin := corpora.Bucket(name).Get([]byte(OriginKey))
			h.Write(corpora.Bucket(name).Get([]byte(InfoKey)))
			h.Write(origin[max(len(origin)-crc32.Size, 0):])
			return nil
		})
	})
	return hex.EncodeToString(h.Sum(nil)[:8]), err
}
