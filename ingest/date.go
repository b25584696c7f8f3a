package ingest

import (
	"fmt"
	"time"
)

// ParseDate reads a date such as 2026-12-01 or 20261201.
func ParseDate(s string) (time.Time, error) {
	for _, layout := range []string{time.DateOnly, "20060102"} {
		if date, err := time.Parse(layout, s); err == nil && !date.IsZero() {
			return date, nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a date such as 2026-12-01 or 20261201", s)
}

// CheckDate reports whether ParseDate can read a date.
func CheckDate(s string) error {
	_, err := ParseDate(s)
	return err
}
