// Package fetch downloads Wikimedia's dumps, and files of known digest, into a
// cache.
//
// A file is identified by its digest alone, never by what a server says of its
// age. At every instant, a file under its final name has been verified: bytes
// arrive under a hidden name, and are synced and hashed before the rename.
// docs/building.md describes the cache for its users.
package fetch
