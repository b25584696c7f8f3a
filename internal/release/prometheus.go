package release

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/lexmill/lexmill/internal/staging"
)

// Status names how a refresh ended, for logs and metrics.
func Status(o Outcome, err error) string {
	switch {
	case errors.Is(err, ErrBusy):
		return "busy"
	case errors.Is(err, ErrRefused):
		return "refused"
	case err != nil:
		return "failed"
	case o.Published:
		return "published"
	}
	return "unchanged"
}

// CheckMetricsFile refuses a path where WriteMetrics would destroy something else.
func CheckMetricsFile(path string) error {
	if info, _ := os.Stat(path); info == nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return nil
	}
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer f.Close()
	const opening = "# HELP lexmill_"
	if head, _ := bufio.NewReader(f).Peek(len(opening)); string(head) != opening {
		return fmt.Errorf("%s is not a file of lexmill's metrics, and would be lost; name another, or remove it", path)
	}
	return nil
}

// WriteMetrics replaces a file for the textfile collector of Prometheus's node
// exporter. It describes a refresh that began at start, and the current release.
func WriteMetrics(path, dir, status string, start time.Time) error {
	return staging.WriteFile(path, func(w io.Writer) error {
		g := gauges{out: bufio.NewWriter(w)}
		g.begin("lexmill_refresh_status", "How the last refresh ended.")
		for _, s := range []string{"published", "unchanged", "refused", "failed"} {
			if s == status {
				g.add("status", s, 1)
			} else {
				g.add("status", s, 0)
			}
		}
		g.begin("lexmill_refresh_timestamp_seconds", "When the last refresh ended.")
		g.add("", "", time.Now().Unix())
		g.begin("lexmill_refresh_duration_seconds", "How long it took.")
		g.add("", "", time.Since(start).Round(time.Millisecond).Seconds())
		g.release(&root{dir: dir})
		return g.out.Flush()
	})
}

// release describes the current release, if there is one that can be read.
func (g *gauges) release(r *root) {
	name, _ := r.current()
	published, err := time.Parse(nameLayout, name)
	if err != nil {
		return
	}
	g.begin("lexmill_release_timestamp_seconds", "When the current release was published.")
	g.add("", "", published.Unix())
	m, _ := measure(r.path("releases", name))
	corpora := slices.Sorted(maps.Keys(m.corpora))
	g.begin("lexmill_corpus_documents", "Documents in the current release.")
	for _, name := range corpora {
		g.add("corpus", name, m.corpora[name].Documents)
	}
	g.begin("lexmill_corpus_tokens", "Tokens in the current release.")
	for _, name := range corpora {
		g.add("corpus", name, m.corpora[name].Tokens)
	}
	g.begin("lexmill_score", "Scores of the current release's models.")
	for _, name := range slices.Sorted(maps.Keys(m.scores)) {
		g.add("score", name, m.scores[name])
	}
}

// gauges writes the text exposition format, with at most one label a sample.
type gauges struct {
	out  *bufio.Writer
	name string
}

func (g *gauges) begin(name, help string) {
	g.name = name
	fmt.Fprintf(g.out, "# HELP %s %s\n# TYPE %[1]s gauge\n", name, help)
}

func (g *gauges) add(label, text string, value any) {
	if label != "" {
		label = fmt.Sprintf(`{%s="%s"}`, label, strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`).Replace(text))
	}
	fmt.Fprintf(g.out, "%s%s %v\n", g.name, label, value)
}
