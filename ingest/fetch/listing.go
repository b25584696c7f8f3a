package fetch

import (
	"cmp"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// An entry is a file in a listing.
type entry struct {
	Name   string `json:"name"`
	Size   int64  `json:"size,omitempty"` // 0 if the listing has none
	Digest string `json:"digest"`         // SHA-256 or SHA-1, in lower-case hexadecimal
}

// parseSums reads the content export's SHA256SUMS, which is sha256sum's output.
// Like parseStatus, it returns no entries for a dump that is not complete.
func parseSums(text []byte) ([]entry, error) {
	var entries []entry
	n := 0
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\uFEFF")) {
		n++
		fields := strings.Fields(line)
		if len(fields) == 0 {
			continue
		}
		if len(fields) != 2 || !isDigest(fields[0], sha256.Size) {
			return nil, fmt.Errorf("line %d is not a SHA-256 and a name: %.80q", n, line)
		}
		name := strings.TrimPrefix(strings.TrimPrefix(fields[1], "*"), "./")
		entries = append(entries, entry{Name: name, Digest: strings.ToLower(fields[0])})
	}
	return pages(entries)
}

// parseStatus reads a legacy dump's dumpstatus.json. It keeps to one job for as
// long as that may yet finish, so that the files of a date never change. The
// addresses in it are ignored: they are wrong on a mirror.
func parseStatus(text []byte) ([]entry, error) {
	var status struct {
		Jobs map[string]struct {
			Status string
			Files  map[string]struct {
				Size int64
				SHA1 string
			}
		}
	}
	if err := json.Unmarshal(text, &status); err != nil {
		return nil, fmt.Errorf("not a status file: %w", err)
	}
	job, ok := status.Jobs["articlesmultistreamdump"]
	if !ok || job.Status == "skipped" {
		job = status.Jobs["articlesdump"]
	}
	if job.Status != "done" {
		return nil, nil
	}
	var entries []entry
	for name, f := range job.Files {
		if f.SHA1 == "" {
			return nil, nil // digests are added after the job ends
		}
		entries = append(entries, entry{name, f.Size, strings.ToLower(f.SHA1)})
	}
	return pages(entries)
}

// pages checks a listing, and returns its files of XML in the order of their pages.
func pages(entries []entry) ([]entry, error) {
	seen, first := map[string]bool{}, map[string][]uint64{}
	for _, e := range entries {
		if err := cmp.Or(checkName(e.Name), checkSize(e.Size)); err != nil {
			return nil, err
		}
		if !isDigest(e.Digest, sha1.Size) && !isDigest(e.Digest, sha256.Size) {
			return nil, fmt.Errorf("%s has the digest %.80q", e.Name, e.Digest)
		}
		if seen[strings.ToLower(e.Name)] {
			return nil, fmt.Errorf("%s is listed twice", e.Name)
		}
		seen[strings.ToLower(e.Name)] = true
		first[e.Name] = beginning(e.Name)
	}
	entries = slices.DeleteFunc(entries, func(e entry) bool { return !strings.Contains(e.Name, ".xml") })
	slices.SortFunc(entries, func(a, b entry) int {
		return cmp.Or(slices.Compare(first[a.Name], first[b.Name]), cmp.Compare(a.Name, b.Name))
	})
	return entries, nil
}

// beginning returns the first page and revision of a part. Its name holds a range
// of pages, as in p1p9, or of one huge page's revisions, as in p10r500r900.
func beginning(name string) (numbers []uint64) {
	if m := partRange.FindStringSubmatch(name); m != nil {
		for _, digits := range m[1:] {
			n, _ := strconv.ParseUint(digits, 10, 64) // none sorts first, and too large a number last
			numbers = append(numbers, n)
		}
	}
	return numbers
}

var (
	partRange     = regexp.MustCompile(`-p(\d+)(?:r(\d+))?[pr]\d`)
	plainName     = regexp.MustCompile(`^\w([\w.-]{0,198}\w)?$`)
	windowsDevice = regexp.MustCompile(`^(?i:con|prn|aux|nul|com\d|lpt\d)(\.|$)`)
	folderLink    = regexp.MustCompile(`(?i)href=["']?(?:[^"'<>\s]*/)?(\d{4}-?\d\d-?\d\d)[/"'>]`)
)

// checkName admits only a name that means one file in its folder on every system,
// needs no escaping in an address, and is not hidden, as the cache's own are.
func checkName(name string) error {
	if !plainName.MatchString(name) || windowsDevice.MatchString(name) {
		return fmt.Errorf("%.80q is not safe as a file's name", name)
	}
	return nil
}

// maxSize is forty times the largest dump. It bounds a journal of pieces.
const maxSize = 1 << 40

func checkSize(size int64) error {
	if size < 0 || size > maxSize {
		return fmt.Errorf("a size of %d bytes is outside the limit of 1 TiB", size)
	}
	return nil
}

// parseIndex returns the dated folders that a page links to, newest first.
func parseIndex(page []byte, layout string) []time.Time {
	var dates []time.Time
	for _, m := range folderLink.FindAllSubmatch(page, -1) {
		if date, err := time.Parse(layout, string(m[1])); err == nil {
			dates = append(dates, date)
		}
	}
	slices.SortFunc(dates, func(a, b time.Time) int { return b.Compare(a) })
	return slices.Compact(dates)
}
