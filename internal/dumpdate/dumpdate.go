// Package dumpdate reads the date of a dump, in either way that Wikimedia writes it.
package dumpdate

import (
	"fmt"
	"time"
)

// Parse reads a date such as 2026-12-01 or 20261201.
func Parse(s string) (time.Time, error) {
	for _, layout := range []string{time.DateOnly, "20060102"} {
		if date, err := time.Parse(layout, s); err == nil && !date.IsZero() {
			return date, nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a date such as 2026-12-01 or 20261201", s)
}

// Check reports whether Parse can read a date.
func Check(s string) error {
	_, err := Parse(s)
	return err
}
