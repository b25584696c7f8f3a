package tokenize

import (
	"strings"
	"sync"

	"github.com/aaaton/golem/v4/dicts/en"
)

// Lemma returns the dictionary form of key, or key itself when it is unknown.
func Lemma(key string) string {
	if lemma, ok := lemmas()[key]; ok {
		return lemma
	}
	return key
}

var lemmas = sync.OnceValue(func() map[string]string {
	table, _ := en.New().GetResource()
	m := map[string]string{}
	for line := range strings.Lines(string(table)) {
		if f := strings.Fields(line); len(f) > 0 && f[0][0] >= 'a' && f[0][0] <= 'z' {
			for _, form := range f[1:] {
				m[form] = f[0]
			}
		}
	}
	delete(m, "as")
	return m
})
