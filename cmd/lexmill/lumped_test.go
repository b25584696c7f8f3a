package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestOneLargeTextTrainsNoModelOfComplexWords(t *testing.T) {
	dir := workspace(t)
	const corpus, cwi = "[corpora.simple]\nfiles = ['book.txt']\n", "[cwi]\ntrain = ['cwi-train.tsv']\nstudy = false\n"
	for name, text := range map[string]string{
		"book.txt":    strings.Repeat("The otters swim in the river.\n", 500),
		"counts.toml": corpus, "whole.toml": corpus + cwi, "lines.toml": corpus + "format = 'lines'\n" + cwi,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		command  string
		said, ok bool
	}{
		{"count --store s.db --corpus simple book.txt", true, true},
		{"build --no-cache --config whole.toml --out b", true, false},
		{"build --no-cache --config counts.toml --out b", true, true},
		{"train cwi --config whole.toml --bundle b", true, false},
		{"build --no-cache --config lines.toml --out b", false, true},
	} {
		cmd := exec.CommandContext(t.Context(), "lexmill", strings.Fields(c.command)...)
		cmd.Dir = dir
		out, err := cmd.CombinedOutput()
		if said := strings.Contains(string(out), "3,000 words in only 1 document"); said != c.said || (err == nil) != c.ok {
			t.Errorf("%s gives %v: %s", c.command, err, out)
		}
	}
}
