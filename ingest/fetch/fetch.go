package fetch

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"unicode"
)

const (
	wikimedia = "https://dumps.wikimedia.org"
	gitHub    = "https://raw.githubusercontent.com"
)

// fileHosts are those of the default configuration's files. A mirror has the
// files of all of them, each under the path that it has at home.
var fileHosts = []string{gitHub, "https://github.com", "https://wordnetcode.princeton.edu"}

// ErrUnreachable means that no connection to a server could be made.
var ErrUnreachable = errors.New("cannot reach")

// Options configure a Client. An empty string takes the value of the environment
// variable named beside it, and failing that a default.
type Options struct {
	Cache       string // LEXMILL_CACHE; lexmill, in the user's cache folder
	Contact     string // LEXMILL_CONTACT; the project's address. It goes in the User-Agent.
	Mirror      string // LEXMILL_MIRROR; https://dumps.wikimedia.org
	FilesMirror string // LEXMILL_FILES_MIRROR; none. It stands in for fileHosts.

	// Any of these may be nil. All but Room and Begin are called concurrently.
	Room     func(dir string, bytes int64) error // may refuse a download before it starts
	Begin    func(what string, bytes int64)      // told that one starts, and how much is known to be missing
	Progress func(bytes int)                     // told of bytes as they arrive
	Note     func(msg string)                    // told of retries, waits and deletions
}

// CacheDir returns the absolute path of the cache that the options lead to.
func (o Options) CacheDir() (string, error) {
	if dir := cmp.Or(o.Cache, os.Getenv("LEXMILL_CACHE")); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("no folder for the cache: %w; name one in LEXMILL_CACHE", err)
	}
	return filepath.Abs(filepath.Join(dir, "lexmill"))
}

// A Client downloads into one cache. It is safe for concurrent use, and so is
// the cache by several processes.
type Client struct {
	opts      Options
	web       *web
	pieceSize int64
}

// New returns a client. It touches neither the network nor the disk.
func New(opts Options) (*Client, error) {
	opts.Contact = cmp.Or(opts.Contact, os.Getenv("LEXMILL_CONTACT"), "https://github.com/lexmill/lexmill")
	opts.Mirror = cmp.Or(opts.Mirror, os.Getenv("LEXMILL_MIRROR"), wikimedia)
	opts.FilesMirror = cmp.Or(opts.FilesMirror, os.Getenv("LEXMILL_FILES_MIRROR"))
	if err := errors.Join(CheckURL(opts.Mirror), CheckURL(cmp.Or(opts.FilesMirror, gitHub))); err != nil {
		return nil, fmt.Errorf("mirror: %w", err)
	}
	if strings.ContainsFunc(opts.Contact, unicode.IsControl) {
		return nil, fmt.Errorf("the contact %q holds a control character", opts.Contact)
	}
	var err error
	if opts.Cache, err = opts.CacheDir(); err != nil {
		return nil, err
	}
	if opts.Note == nil {
		opts.Note = func(string) {}
	}
	return &Client{opts: opts, web: newWeb(opts.Contact, opts.Note), pieceSize: pieceSize}, nil
}

// Close drops the client's idle connections, which count against a server's limit.
func (c *Client) Close() { c.web.client.CloseIdleConnections() }

// A File is a remote file and, once it is downloaded, its verified copy.
type File struct {
	URL    string
	SHA256 string // in hexadecimal
	Path   string // of the copy
}

// Check reports whether f has a usable address and digest.
func (f File) Check() error {
	if err := CheckURL(f.URL); err != nil {
		return err
	}
	if !isDigest(f.SHA256, sha256.Size) {
		return fmt.Errorf("%s needs a sha256 of 64 hexadecimal digits", f.URL)
	}
	return nil
}

// CheckURL reports whether address is one that a Client can download from.
func CheckURL(address string) error {
	u, err := url.Parse(address)
	switch {
	case err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https":
		return fmt.Errorf("%q is not an address that begins with https:// or http://", address)
	case u.User != nil:
		return fmt.Errorf("%s holds credentials, which would be published in logs and manifests", u.Redacted())
	}
	return nil
}

// Failures is the error of Files when some could not be had. It has an entry for
// each file asked for, which is nil if that one is in the cache.
type Failures []error

func (f Failures) Error() string   { return errors.Join(f...).Error() }
func (f Failures) Unwrap() []error { return []error{errors.Join(f...)} }

// Files returns the files with their paths, and downloads those that the cache
// lacks. If it has them all, no request is made. One that fails does not stop the
// others; see Failures.
func (c *Client) Files(ctx context.Context, files []File) ([]File, error) {
	var distinct []*item
	items, byPath := make([]*item, len(files)), map[string]*item{}
	for i, f := range files {
		if err := f.Check(); err != nil {
			return nil, err
		}
		it := c.itemOf(f)
		if byPath[it.path()] == nil {
			byPath[it.path()], distinct = it, append(distinct, it)
		}
		items[i] = byPath[it.path()]
	}
	if !allVerified(distinct) {
		if err := c.locked(ctx, func() error { return c.download(ctx, "files", distinct, eachRegardless) }); err != nil {
			return nil, err
		}
	}
	local, failures := make([]File, len(files)), make(Failures, len(files))
	for i, it := range items {
		local[i], failures[i] = File{files[i].URL, it.sha256, it.path()}, it.failure
		if it.failure != nil && it.url != files[i].URL {
			failures[i] = fmt.Errorf("%s, sought at %w", files[i].URL, it.failure)
		}
	}
	if errors.Join(failures...) != nil {
		return nil, failures
	}
	return local, nil
}

// itemOf says where a file, which has been checked, comes from and where it goes.
func (c *Client) itemOf(f File) *item {
	u, _ := url.Parse(f.URL)
	name, digest := path.Base(u.Path), strings.ToLower(f.SHA256)
	if checkName(name) != nil {
		name = "file"
	}
	it := &item{entry: entry{Name: name, Digest: digest}, url: f.URL, dir: filepath.Join(c.opts.Cache, "files", digest)}
	for _, host := range fileHosts {
		if rest, ok := strings.CutPrefix(f.URL, host+"/"); ok && c.opts.FilesMirror != "" {
			it.url = join(c.opts.FilesMirror, rest)
		}
	}
	return it
}

func join(base, rest string) string { return strings.TrimRight(base, "/") + "/" + rest }

func isDigest(s string, size int) bool {
	b, err := hex.DecodeString(s)
	return err == nil && len(b) == size
}
