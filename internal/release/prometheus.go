package release

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/common/expfmt"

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
	g := gauges{prometheus.NewRegistry()}
	ended := g.by("status", "lexmill_refresh_status", "How the last refresh ended.")
	for _, s := range []string{"published", "unchanged", "refused", "failed"} {
		ended.WithLabelValues(s).Set(0)
	}
	ended.WithLabelValues(status).Set(1)
	g.set("lexmill_refresh_timestamp_seconds", "When the last refresh ended.", float64(time.Now().Unix()))
	g.set("lexmill_refresh_duration_seconds", "How long it took.", time.Since(start).Round(time.Millisecond).Seconds())
	g.release(&root{dir: dir})
	families, err := g.Gather()
	if err != nil {
		return err
	}
	// prometheus.WriteToTextfile would not sync the file, and would replace a link or a device.
	return staging.WriteFile(path, func(w io.Writer) error {
		for _, family := range families {
			if _, err := expfmt.MetricFamilyToText(w, family); err != nil {
				return err
			}
		}
		return nil
	})
}

type gauges struct{ *prometheus.Registry }

func (g gauges) set(name, help string, value float64) {
	promauto.With(g).NewGauge(prometheus.GaugeOpts{Name: name, Help: help}).Set(value)
}

func (g gauges) by(label, name, help string) *prometheus.GaugeVec {
	return promauto.With(g).NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, []string{label})
}

// release describes the current release, if there is one that can be read.
func (g gauges) release(r *root) {
	name, _ := r.current()
	published, err := time.Parse(nameLayout, name)
	if err != nil {
		return
	}
	g.set("lexmill_release_timestamp_seconds", "When the current release was published.", float64(published.Unix()))
	m, _ := measure(r.path("releases", name))
	documents := g.by("corpus", "lexmill_corpus_documents", "Documents in the current release.")
	tokens := g.by("corpus", "lexmill_corpus_tokens", "Tokens in the current release.")
	for name, info := range m.corpora {
		documents.WithLabelValues(name).Set(float64(info.Documents))
		tokens.WithLabelValues(name).Set(float64(info.Tokens))
	}
	scores := g.by("score", "lexmill_score", "Scores of the current release's models.")
	for name, score := range m.scores {
		scores.WithLabelValues(name).Set(score)
	}
}
