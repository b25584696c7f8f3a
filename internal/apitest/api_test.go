// Package apitest holds the module's public packages to the API in api.txt.
package apitest

import (
	"flag"
	"fmt"
	"go/constant"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite api.txt")

const (
	module = "github.com/lexmill/lexmill"
	root   = "../.."
	record = "api.txt"
)

func TestAPI(t *testing.T) {
	var got []string
	for _, pkg := range publicPackages(t) {
		got = append(got, describe(pkg)...)
	}
	slices.Sort(got)
	for _, line := range got {
		if strings.Contains(line, "internal/") {
			t.Errorf("other programs cannot name an internal type:\n\t%s", line)
		}
	}
	if *update {
		must(t, os.WriteFile(record, []byte(strings.Join(got, "\n")+"\n"), 0o666))
	}
	text, err := os.ReadFile(record)
	must(t, err)
	want := strings.Split(strings.TrimSpace(string(text)), "\n")
	if lost := without(want, got); lost != "" {
		t.Errorf("these were released, and other programs will break now that they are removed or changed:%s", lost)
	}
	if added := without(got, want); added != "" {
		t.Errorf("these are new; unexport them, or promise them for good with `go test ./internal/apitest -update`:%s", added)
	}
}

// without lists the lines that are not among the others.
func without(lines, others []string) string {
	var list strings.Builder
	for _, line := range lines {
		if !slices.Contains(others, line) {
			list.WriteString("\n\t" + line)
		}
	}
	return list.String()
}

// publicPackages compiles and loads all that another module can import. It finds
// their folders itself, as that makes go test run it again when a file changes.
func publicPackages(t *testing.T) (packages []*types.Package) {
	var dirs []string
	must(t, fs.WalkDir(os.DirFS(root), ".", func(path string, d fs.DirEntry, err error) error {
		switch {
		case err != nil || path == ".":
		case d.IsDir() && (d.Name() == "internal" || d.Name() == "testdata" || strings.ContainsAny(d.Name()[:1], "._")):
			return fs.SkipDir
		case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
			dirs = append(dirs, "./"+filepath.Dir(path))
		}
		return err
	}))
	const format = `{{if ne .Name "main"}}{{.ImportPath}} {{.Export}}{{end}}`
	list := exec.CommandContext(t.Context(), "go", append([]string{"list", "-export", "-f", format}, dirs...)...)
	list.Dir, list.Stderr = root, t.Output()
	out, err := list.Output()
	must(t, err)
	for line := range strings.Lines(string(out)) {
		path, compiled, _ := strings.Cut(strings.TrimSpace(line), " ")
		open := func(string) (io.ReadCloser, error) { return os.Open(compiled) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		must(t, err)
		packages = append(packages, pkg)
	}
	return packages
}

// parameterName matches what a signature may change without harm.
var parameterName = regexp.MustCompile(`(\(|, )[#\w]+ `)

// describe returns a line for each exported name, field and method of a package.
func describe(pkg *types.Package) (lines []string) {
	qualify := func(p *types.Package) string {
		if p == pkg {
			return ""
		}
		return strings.TrimPrefix(p.Path(), module+"/")
	}
	add := func(format string, args ...any) {
		line := parameterName.ReplaceAllString(strings.TrimSpace(fmt.Sprintf(format, args...)), "$1")
		lines = append(lines, strings.TrimPrefix(pkg.Path(), "github.com/lexmill/")+": "+line)
	}
	var fields func(owner string, t types.Type)
	fields = func(owner string, t types.Type) {
		if p, ok := t.(*types.Pointer); ok {
			t = p.Elem()
		}
		s, _ := t.Underlying().(*types.Struct)
		for i := 0; s != nil && i < s.NumFields(); i++ {
			f := s.Field(i)
			if f.Exported() {
				add("field %s.%s %s %s", owner, f.Name(), types.TypeString(f.Type(), qualify), s.Tag(i))
			}
			if f.Embedded() {
				fields(owner, f.Type())
			}
		}
	}
	for _, name := range pkg.Scope().Names() {
		obj := pkg.Scope().Lookup(name)
		if !obj.Exported() {
			continue
		}
		line := types.ObjectString(obj, qualify)
		switch obj := obj.(type) {
		case *types.Const:
			if obj.Val().Kind() == constant.String { // numbers are versions and limits, which may rise
				line += " = " + obj.Val().ExactString()
			}
		case *types.TypeName:
			if head, _, ok := strings.Cut(line, " struct{"); ok {
				line = head + " struct"
			}
			fields(name, obj.Type())
			byValue := types.NewMethodSet(obj.Type())
			for m := range types.NewMethodSet(types.NewPointer(obj.Type())).Methods() {
				if method := m.Obj(); method.Exported() {
					receiver := "*" + name
					if byValue.Lookup(pkg, method.Name()) != nil {
						receiver = name
					}
					add("method (%s) %s%s", receiver, method.Name(), strings.TrimPrefix(types.TypeString(m.Type(), qualify), "func"))
				}
			}
		}
		add("%s", line)
	}
	return lines
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
