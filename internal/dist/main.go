// Dist builds lexmill's release archives. Run it from the top of a checkout:
//
//	go run ./internal/dist [-out dist] [OS/ARCH ...]
//
// The version is the commit's tag. The same commit and Go give the same bytes.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"debug/buildinfo"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/staging"
)

const everyPlatform = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"

func main() {
	out := flag.String("out", "dist", "the folder to write to")
	flag.Parse()
	platforms := flag.Args()
	if len(platforms) == 0 {
		platforms = strings.Fields(everyPlatform)
	}
	if err := release(context.Background(), *out, platforms); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func release(ctx context.Context, out string, platforms []string) error {
	scratch, err := os.MkdirTemp("", "lexmill-dist-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	// A new file in the checkout would mark later programs as built from a dirty
	// tree, so nothing is written there until all are built.
	folders := make([]folder, len(platforms))
	for i, platform := range platforms {
		if folders[i], err = assemble(ctx, platform, scratch); err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
	}
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, f := range folders {
		name, write := f.name+".tar.gz", f.writeTarGz
		if f.windows {
			name, write = f.name+".zip", f.writeZip
		}
		sum, path := sha256.New(), filepath.Join(out, name)
		if err := staging.WriteFile(path, func(w io.Writer) error { return write(io.MultiWriter(w, sum)) }); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sum.Sum(nil), name)
		fmt.Println(path)
	}
	return staging.WriteFile(filepath.Join(out, "SHA256SUMS"), func(w io.Writer) error {
		_, err := sums.WriteTo(w)
		return err
	})
}

// assemble builds the program for a platform, and gathers what goes with it.
func assemble(ctx context.Context, platform, scratch string) (f folder, err error) {
	goos, goarch, _ := strings.Cut(platform, "/")
	if goos == "" || goarch == "" {
		return f, fmt.Errorf("name a platform such as %s", everyPlatform)
	}
	program := "lexmill"
	if f.windows = goos == "windows"; f.windows {
		program += ".exe"
	}
	// The oldest processors, whatever the environment asks for.
	env := []string{"CGO_ENABLED=0", "GOOS=" + goos, "GOARCH=" + goarch, "GOAMD64=v1", "GOARM64=v8.0"}
	path := filepath.Join(scratch, program)
	if _, err := goTool(ctx, env, "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w", "-o", path, "./cmd/lexmill"); err != nil {
		return f, err
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return f, err
	}
	f.name, f.modified = fmt.Sprintf("lexmill_%s_%s_%s", bundle.VersionOf(info), goos, goarch), commitTime(info)
	notices, err := licences(ctx, info)
	if err != nil {
		return f, err
	}
	f.files = []file{{"THIRD-PARTY-LICENCES.txt", 0o644, notices}}
	if err := f.add(program, 0o755, path); err != nil {
		return f, err
	}
	return f, f.addTrees(shipped()...)
}

// shipped lists what goes with the program, which must be all that the manual links to.
func shipped() []string {
	return []string{"README.md", "CHANGELOG.md", "LICENSE", "NOTICE", "docs", "examples", "contrib/spark/lexmill_count.py"}
}

// goTool runs the go command with some more environment, and returns its output.
func goTool(ctx context.Context, env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}
