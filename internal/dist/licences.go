package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// licences returns the licences of Go and of every module in a program, which ask
// to be passed on with it.
func licences(ctx context.Context, info *debug.BuildInfo) ([]byte, error) {
	goroot, err := goTool(ctx, nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	list := []string{"list", "-m", "-f", "{{.Path}} {{.Dir}}"}
	for _, dep := range info.Deps {
		list = append(list, dep.Path)
	}
	modules, err := goTool(ctx, nil, list...)
	if err != nil {
		return nil, err
	}
	var all []byte
	for line := range strings.SplitSeq("Go "+goroot+"\n"+modules, "\n") {
		name, dir, _ := strings.Cut(line, " ")
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		before := len(all)
		for _, e := range entries {
			if e.IsDir() || !licenceName.MatchString(e.Name()) {
				continue
			}
			text, err := os.ReadFile(filepath.Join(dir, e.Name()))
			if err != nil {
				return nil, err
			}
			all = fmt.Appendf(all, "==== %s: %s\n\n%s\n", name, e.Name(), text)
		}
		if len(all) == before {
			return nil, fmt.Errorf("found no licence of %s in %s", name, dir)
		}
	}
	return all, nil
}
