package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lexmill/lexmill/internal/bundle"
)

var damageRounds = flag.Int("damage", 0, "rounds of TestDamage in which every command meets every damaged file")

// damages are ways to spoil a file, given a random place in it.
var damages = []struct {
	name  string
	spoil func(data []byte, at int, random *rand.Rand) []byte
}{
	{"a flipped bit", func(d []byte, at int, r *rand.Rand) []byte { d[at] ^= 1 << r.IntN(8); return d }},
	{"a bad header", func(d []byte, at int, r *rand.Rand) []byte {
		d[min(at&^4095+r.IntN(64), len(d)-1)] ^= byte(1 + r.IntN(255))
		return d
	}},
	{"a zeroed page", func(d []byte, at int, _ *rand.Rand) []byte { clear(d[at&^4095 : min(at|4095+1, len(d))]); return d }},
	{"a cut", func(d []byte, at int, r *rand.Rand) []byte { return d[:at>>r.IntN(8)] }},
}

// TestDamage spoils each file of the sample bundle in each way. Verify must name
// the file. Any other command must fail with a message, or else print what it
// did before. By default only one of them, at random, meets each damage.
func TestDamage(t *testing.T) {
	dir := t.TempDir()
	lexmill := func(command string) (stdout string, ok bool) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
		defer cancel()
		cmd := exec.CommandContext(ctx, "lexmill", strings.Fields(command)...)
		var stderr bytes.Buffer
		cmd.Dir, cmd.Stdin, cmd.Stderr = dir, strings.NewReader("The water is ubiquitous."), &stderr
		out, err := cmd.Output()
		if err != nil && (cmd.ProcessState.ExitCode() != exitFailed || !strings.Contains(stderr.String(), "lexmill: ")) {
			t.Errorf("%s: %v\n%.2000s", command, err, &stderr)
		}
		return string(out), err == nil
	}
	commands := []string{
		"lookup --bundle b --corpus simple water the ubiquitous", "export counts --bundle b --corpus en", "diff b b",
		"identify --bundle b --model rule", "identify --bundle b --json", "eval --bundle b --json gold.tsv",
		"rank --bundle b --instances gold.tsv", "simplify --bundle b", "simplify --bundle b --ranker dssm",
	}
	if err := os.WriteFile(filepath.Join(dir, "gold.tsv"), []byte("They drank the fluid .\tfluid\t3\t1:water\t2:aqua\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	before := map[string]string{}
	for _, command := range slices.Concat([]string{"build --sample --out b", "verify b"}, commands) {
		var ok bool
		if before[command], ok = lexmill(command); !ok {
			t.Fatalf("%s fails on a sound bundle: %s", command, before[command])
		}
	}
	b, err := bundle.Open(filepath.Join(dir, "b"))
	if err != nil || b.Close() != nil {
		t.Fatal(err)
	}

	random, cases := rand.New(rand.NewPCG(1, 2)), 0
	for _, file := range append(b.Manifest.Outputs, bundle.File{Path: bundle.ManifestFile}) {
		path := filepath.Join(b.Dir, file.Path)
		whole, err := os.ReadFile(path)
		for i := 0; i < len(damages)*max(*damageRounds, 1) && err == nil; i++ {
			damage, at := damages[i%len(damages)], random.IntN(len(whole))
			spoilt := damage.spoil(bytes.Clone(whole), at, random)
			if bytes.Equal(spoilt, whole) {
				continue
			}
			cases++
			err = os.WriteFile(path, spoilt, 0o666)
			// Nothing vouches for the manifest itself: a credit may change unnoticed.
			vouched := file.Path != bundle.ManifestFile
			if out, _ := lexmill("verify b"); vouched && !strings.Contains(filepath.ToSlash(out), file.Path+": ") {
				t.Errorf("%s has %s near byte %d, and verify says %q", file.Path, damage.name, at, out)
			}
			chosen := commands
			if *damageRounds == 0 {
				chosen = commands[random.IntN(len(commands)):][:1]
			}
			for _, command := range chosen {
				if out, ok := lexmill(command); ok && vouched && out != before[command] {
					t.Errorf("%s has %s near byte %d, and %s prints something else", file.Path, damage.name, at, command)
				}
			}
		}
		if err := errors.Join(err, os.WriteFile(path, whole, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	t.Logf("%d damaged bundles", cases)
}
