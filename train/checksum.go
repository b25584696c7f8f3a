package train

import "github.com/lexmill/lexmill/train/internal/packed"

// Checksum returns the checksum that a saved resource carries.
func Checksum(data []byte) string { return packed.Checksum(data) }

// FileChecksum is [Checksum] for a file, of which it reads only that part.
func FileChecksum(path string) (string, error) { return packed.FileChecksum(path) }
