package progress

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestLinesAreSparse(t *testing.T) {
	for quiet, want := range map[bool]string{
		false: "warning: odd\nreading: 25%\nreading: 50%\n",
		true:  "warning: odd\n",
	} {
		synctest.Test(t, func(t *testing.T) {
			var out strings.Builder
			r := New(&out, quiet)
			task := r.Bytes("reading", 1000)
			r.Warn("odd")
			for range 2 {
				task.Add(250)
				time.Sleep(lineInterval + time.Second)
			}
			r.Finish()
			if out.String() != want {
				t.Errorf("wrote %q, want %q", out.String(), want)
			}
		})
	}
}
