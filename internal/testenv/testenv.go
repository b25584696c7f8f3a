// Package testenv finds what some tests need but a fresh clone lacks: the real
// data beside the checkout, and outside programs.
//
// A test whose need is not met is skipped, unless LEXMILL_TEST_STRICT is set,
// as it is in CI. Then it fails.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Data returns the path of a file under ../shared/data, given with slashes.
func Data(t testing.TB, name string) string {
	t.Helper()
	_, self, _, _ := runtime.Caller(0)
	path := filepath.Join(filepath.Dir(self), "..", "..", "..", "shared", "data", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		missing(t, "../shared/data/"+name)
	}
	return path
}

// Program returns the path of an executable on PATH.
func Program(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil {
		missing(t, "the program "+name)
	}
	return path
}

func missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("LEXMILL_TEST_STRICT") != "" {
		t.Fatalf("needs %s, and LEXMILL_TEST_STRICT forbids skipping", what)
	}
	t.Skipf("needs %s", what)
}
