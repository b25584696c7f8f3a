package input

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"time"
)

func endsInComma(line []byte) bool { return bytes.HasSuffix(line, []byte(",")) }

func TestPassages(t *testing.T) {
	f, err := New(strings.NewReader("\uFEFFa,\r\nb\xff\n\nc,\nd,"), "text", Options{Warn: func(string) {}})
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	err = f.Passages(endsInComma, func(p Line, _ bool) error {
		got = append(got, fmt.Sprintf("%d@%d %s|%s|%s", p.Number, p.Offset, p.Text, p.Raw, p.Ending))
		return nil
	})
	want := []string{"1@3 a,\r\nb\uFFFD|a,\r\nb\xff|\n", "3@10 ||\n", "4@11 c,\nd,|c,\nd,|"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

func TestPassagesOfADialogue(t *testing.T) {
	r, w := io.Pipe()
	answers, done := make(chan string), make(chan error)
	errLast := errors.New("the last")
	go func() {
		f, err := New(r, "pipe", Options{})
		if err == nil {
			err = f.Passages(endsInComma, func(p Line, waiting bool) error {
				if answers <- fmt.Sprint(string(p.Text), " ", waiting); string(p.Text) == "last," {
					return errLast
				}
				return nil
			})
		}
		done <- err
	}()
	for _, turn := range []struct {
		writes []string
		want   string
	}{
		{[]string{"a whole sentence\n"}, "a whole sentence true"},
		{[]string{"in two,\n", "writes\n"}, "in two,\nwrites true"},
		{[]string{"left open,\nla"}, "left open, true"},
		{[]string{"st,\n"}, "last, true"},
	} {
		for _, text := range turn.writes {
			if _, err := io.WriteString(w, text); err != nil {
				t.Fatal(err)
			}
		}
		select {
		case got := <-answers:
			if got != turn.want {
				t.Fatalf("got %q, want %q", got, turn.want)
			}
		case <-time.After(time.Minute):
			t.Fatalf("no answer to %q", turn.writes)
		}
	}
	w.Close()
	if err := <-done; !errors.Is(err, errLast) {
		t.Errorf("got the error %v, want that of the last passage", err)
	}
}
