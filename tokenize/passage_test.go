package tokenize_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/lexmill/lexmill/tokenize"
)

func afterCommas(b tokenize.Break) time.Duration {
	if bytes.HasSuffix(bytes.TrimSpace(b.Line), []byte(",")) {
		return tokenize.Forever
	}
	return 0
}

func passages(r io.Reader, patience tokenize.Patience) (all []string, err error) {
	err = tokenize.ReadPassages(r, patience, func(p tokenize.Passage) error {
		all = append(all, fmt.Sprintf("%d %s %v", p.Offset, p.Text, p.Last))
		return nil
	})
	return all, err
}

func TestPassages(t *testing.T) {
	got, err := passages(strings.NewReader("a,\r\nb\xff\n\nc,\nd,"), afterCommas)
	if want := []string{"0 a,\r\nb\xff\n false", "7 \n false", "8 c,\nd, true"}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

func TestPassagesBeforeAFailure(t *testing.T) {
	cutShort := fmt.Errorf("cut short: %w", io.EOF)
	got, err := passages(io.MultiReader(strings.NewReader("a\nb,\nhalf a li"), iotest.ErrReader(cutShort)), afterCommas)
	if want := []string{"0 a\n false", "2 b,\n true"}; !errors.Is(err, cutShort) || !slices.Equal(got, want) {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

// Each buffer of this text ends with a line.
func TestTextAtHandNeverPauses(t *testing.T) {
	text := strings.Repeat("the old\n", 1<<15)
	path := filepath.Join(t.TempDir(), "text")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	untilIdle := func(b tokenize.Break) time.Duration {
		if b.Idle {
			return 0
		}
		return tokenize.Forever
	}
	for r, want := range map[io.Reader]int{file: 1, strings.NewReader(text): 1, io.MultiReader(strings.NewReader(text)): 4} {
		if got, err := passages(r, untilIdle); len(got) != want || err != nil {
			t.Errorf("%T: %d passages, %v; want %d", r, len(got), err, want)
		}
	}
}

func TestPassagesOfADialogue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, w := io.Pipe()
		answers, done := make(chan string, 1), make(chan error)
		errLast := errors.New("the last")
		go func() {
			done <- tokenize.ReadPassages(r, tokenize.WholeSentences, func(p tokenize.Passage) error {
				if answers <- fmt.Sprint(string(p.Text), p.Paused); bytes.Contains(p.Text, []byte("last")) {
					return errLast
				}
				return nil
			})
		}()
		for _, turn := range []struct {
			writes []string
			want   string
			after  time.Duration
		}{
			{[]string{"A whole sentence.\n"}, "A whole sentence.\ntrue", 0},
			{[]string{"One in\n", "two writes.\n"}, "One in\ntwo writes.\ntrue", 0},
			{[]string{"Left open,\nthe la"}, "Left open,\ntrue", 500 * time.Millisecond},
			{[]string{"st of\n"}, "the last of\ntrue", 20 * time.Millisecond},
		} {
			start := time.Now()
			for _, text := range turn.writes {
				if _, err := io.WriteString(w, text); err != nil {
					t.Fatal(err)
				}
			}
			if got := <-answers; got != turn.want || time.Since(start) != turn.after {
				t.Errorf("got %q after %v, want %q after %v", got, time.Since(start), turn.want, turn.after)
			}
		}
		w.Close()
		if err := <-done; !errors.Is(err, errLast) {
			t.Errorf("got the error %v, want that of the last passage", err)
		}
	})
}

// However a text arrives, its passages are whole lines that add up to it.
func FuzzPassages(f *testing.F) {
	f.Add("It is the\r\nend.\n\n\xff, and\rno more")
	f.Fuzz(func(t *testing.T, text string) {
		for _, r := range []io.Reader{strings.NewReader(text), iotest.OneByteReader(strings.NewReader(text)), iotest.DataErrReader(strings.NewReader(text))} {
			var got []byte
			err := tokenize.ReadPassages(r, tokenize.WholeSentences, func(p tokenize.Passage) error {
				if p.Offset != len(got) || len(got) > 0 && got[len(got)-1] != '\n' {
					t.Errorf("%+v follows %q", p, got)
				}
				got = append(got, p.Text...)
				return nil
			})
			if string(got) != text || err != nil {
				t.Errorf("got %q, %v", got, err)
			}
		}
	})
}
