package fetch

import (
	"errors"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/lexmill/lexmill/internal/fakewiki"
)

func TestListingBeforeItsFiles(t *testing.T) {
	r, older, newer := newRig(t), noise(1, 9), [][]byte{noise(2, 9), noise(3, 9)}
	publish := func() {
		r.Export("testwiki", day, newer...)
		r.Legacy("testwiki", "20261101", "done", newer...)
	}
	r.Export("testwiki", "2026-10-01", older)
	r.Legacy("testwiki", "20261001", "done", older)
	publish()
	r.Remove("p8p14")
	for _, source := range []string{Export, Legacy} {
		var notes string
		r.opts.Note = func(msg string) { notes += msg }
		if r.want(Query{Source: source}, older); !strings.Contains(notes, "the dump of "+day+" is not complete yet") {
			t.Errorf("the notes are %q", notes)
		}
		r.refuse(Query{Source: source, Date: day}, "bz2, which is not there")
	}
	publish()
	r.want(Query{}, newer...)
}

func TestPartsOfOnePage(t *testing.T) {
	want := []string{"w-p1p9.xml.bz2", "w-p10r5r99.xml.bz2", "w-p10r100r200.xml.bz2", "w-p11p99.xml.bz2", "w-p100r1r2.xml.bz2"}
	entries, err := parseSums(sums(slices.Sorted(slices.Values(want))...))
	if err != nil || !slices.EqualFunc(entries, want, func(e entry, name string) bool { return e.Name == name }) {
		t.Errorf("got %v, %v", entries, err)
	}
}

func TestWhyThereIsNoDump(t *testing.T) {
	thisMonth := time.Now().UTC().Format("200601") + "01"
	for want, stock := range map[string]func(*rig){
		"check the wiki's name":      func(r *rig) { r.Export("otherwiki", day, nil) },
		"carry no content export":    func(r *rig) { r.Legacy("otherwiki", "20261101", "done", nil) },
		"use --source legacy":        func(r *rig) { r.Legacy("testwiki", "20261101", "done", nil) },
		"that it has are unfinished": func(r *rig) { r.Export("testwiki", day) },
		"it has the legacy dumps": func(r *rig) {
			r.Legacy("testwiki", thisMonth, "done", nil)
			r.Misbehave("/", fakewiki.Fault{Status: http.StatusForbidden})
		},
	} {
		r := newRig(t)
		stock(r)
		r.refuse(Query{}, want)
	}
	r := newRig(t)
	r.Legacy("testwiki", "20261101", "done", nil)
	r.refuse(Query{Date: day}, "use --source legacy")
}

func TestForbidden(t *testing.T) {
	for _, suffix := range []string{"", ".bz2"} {
		r := newRig(t)
		r.Export("testwiki", day, noise(1, 9))
		r.Misbehave(suffix, fakewiki.Fault{Status: http.StatusForbidden, Body: "<title>Error</title><style>p{}</style>\n<p>Say who\n you are &amp; why.\x1b</p>"})
		r.refuse(Query{}, `403 Forbidden, saying "Say who you are & why.\x1b"`)
		r.refuse(Query{}, "--contact")
	}
}

func TestRedirect(t *testing.T) {
	r, assets := newRig(t), fakewiki.New(t)
	r.opts.Note = func(msg string) { t.Errorf("tried again: %s", msg) }
	file := File{URL: "https://github.com/owner/a.gz", SHA256: assets.Put("/blob", noise(1, 3*testPiece))}
	redirect := func(to string) {
		r.Behave()
		for _, method := range []string{http.MethodHead, http.MethodGet} {
			r.Misbehave("/owner/a.gz", fakewiki.Fault{Method: method, Status: http.StatusFound, Location: to + "/blob?signature=secret"})
		}
	}
	blocked := fakewiki.Offline(t)
	redirect(blocked)
	_, err := r.client().Files(t.Context(), []File{file})
	if !errors.Is(err, ErrUnreachable) || !strings.Contains(err.Error(), "cannot reach "+strings.TrimPrefix(blocked, "http://")) || strings.Contains(err.Error(), "secret") {
		t.Errorf("a redirect to a blocked host gives %v", err)
	}
	redirect(assets.URL)
	if _, err := r.client().Files(t.Context(), []File{file}); err != nil {
		t.Error(err)
	}
}

func TestEveryFailureIsTold(t *testing.T) {
	r := newRig(t)
	digest := r.Put("/good", noise(1, 9))
	r.Put("/altered", noise(2, 9))
	r.Put("/forbidden", noise(1, 9))
	r.Misbehave("/forbidden", fakewiki.Fault{Status: http.StatusForbidden})
	files := []File{{URL: fakewiki.Offline(t) + "/far", SHA256: digest}}
	for _, name := range []string{"absent", "forbidden", "altered", "good"} {
		files = append(files, File{URL: r.URL + "/" + name, SHA256: digest})
	}
	_, err := r.client().Files(t.Context(), files)
	failures, _ := errors.AsType[Failures](err)
	if len(failures) != len(files) || failures[4] != nil {
		t.Fatalf("got %v", err)
	}
	for i, want := range []string{"cannot reach", "404", "403", "its checksum is"} {
		if err := failures[i]; err == nil || !strings.HasPrefix(err.Error(), files[i].URL) || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", files[i].URL, err)
		}
	}
	r.Requests()
	if _, err := r.client().Files(t.Context(), files[4:]); err != nil || len(r.Requests()) > 0 {
		t.Errorf("the good file was not kept: %v", err)
	}
}
