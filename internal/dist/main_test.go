package main

import (
	"path"
	"regexp"
	"testing"
)

func TestTheManualLinksOnlyToWhatIsShipped(t *testing.T) {
	t.Chdir("../..")
	var f folder
	if err := f.addTrees(shipped()...); err != nil {
		t.Fatal(err)
	}
	has := map[string]bool{}
	for _, file := range f.files {
		has[file.name] = true
	}
	link := regexp.MustCompile(`\]\(([\w./-]+)[)#]`)
	for _, file := range f.files {
		for _, m := range link.FindAllSubmatch(file.data, -1) {
			if path.Ext(file.name) == ".md" && !has[path.Join(path.Dir(file.name), string(m[1]))] {
				t.Errorf("%s links to %s, which an archive lacks", file.name, m[1])
			}
		}
	}
}
