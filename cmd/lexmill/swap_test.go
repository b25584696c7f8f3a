package main

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestSwappedFiles gives a bundle each large file of another, whose inputs differ
// by so little that many of the files have the same size.
func TestSwappedFiles(t *testing.T) {
	dir := workspace(t)
	rewrite := func(name string, change func([]byte) []byte) (before []byte) {
		t.Helper()
		before, err := os.ReadFile(filepath.Join(dir, name))
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), change(before), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
		return before
	}
	ask(t, dir, "build --config sample.toml --no-cache --out built")
	for _, name := range []string{"simple.xml", "en.xml", "vectors.txt", "ratings.tsv", "frequencies.tsv"} {
		rewrite(name, func(data []byte) []byte {
			return []byte(strings.NewReplacer(" the ", " thy ", "big", "bog", "large", "lerge").Replace(string(data)))
		})
	}
	ask(t, dir, "build --config sample.toml --no-cache --out other")
	if err := os.CopyFS(filepath.Join(dir, "b"), os.DirFS(filepath.Join(dir, "built"))); err != nil {
		t.Fatal(err)
	}

	const simplify = "simplify --bundle b --instances ranker-test.tsv"
	swapEach := func(t *testing.T) {
		ask(t, dir, simplify)
		for _, name := range []string{
			"stats.db", "lm/simple.bin", "vectors/trained.bin", "vectors/retrofitted.bin", "align/words.bin",
			"resources/vectors.bin", "resources/lexicons/ratings.bin", "resources/frequencies/speech.bin",
		} {
			other, err := os.ReadFile(filepath.Join(dir, "other", name))
			if err != nil {
				t.Fatal(err)
			}
			own := rewrite("b/"+name, func([]byte) []byte { return other })
			if bytes.Equal(own, other) {
				t.Fatalf("the bundles have the same %s", name)
			}
			for _, command := range []string{simplify, "train cwi --config sample.toml --bundle b"} {
				cmd := exec.CommandContext(t.Context(), "lexmill", strings.Fields(command)...)
				cmd.Dir = dir
				if out, err := cmd.CombinedOutput(); err == nil || !strings.Contains(filepath.ToSlash(string(out)), name+": damaged or edited") {
					t.Errorf("with another's %s, %s gives %v: %.300s", name, command, err, out)
				}
			}
			rewrite("b/"+name, func([]byte) []byte { return own })
		}
	}
	t.Run("with checksums", swapEach)
	checksums := regexp.MustCompile(`,\s*"checksum": "\w+"`)
	if before := rewrite("b/manifest.json", func(data []byte) []byte { return checksums.ReplaceAll(data, nil) }); !checksums.Match(before) {
		t.Fatal("the manifest has no checksums")
	}
	t.Run("without", swapEach)
}
