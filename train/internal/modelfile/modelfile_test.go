package modelfile

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/store"
)

var format = Format{Name: "lexmill-test", Version: 2, Noun: "toy"}

// files holds the model 123456789, whose checksums are published.
var files = map[Checksum]string{
	"":     "{\n  \"format\": \"lexmill-test\",\n  \"version\": 2,\n  \"model\": 123456789\n}\n",
	CRC32C: `{"format":"lexmill-test","version":2,"crc32c":3808858755,"model":123456789}` + "\n",
	SHA256: `{"format":"lexmill-test","version":2,"sha256":"15e2b0d3c33891ebb0f1ef609ec419420c20e320ce94c65fbc8c3312448eb225","model":123456789}` + "\n",
}

func TestBytes(t *testing.T) {
	for checksum, want := range files {
		f := JSON{format, checksum, "model"}
		var file strings.Builder
		if err := f.Save(&file, 123456789); err != nil || file.String() != want {
			t.Errorf("saved %q, %v; want %q", &file, err, want)
		}
		f.Version++ // a later release
		var model int
		if version, err := f.Load([]byte(want), &model); version != 2 || model != 123456789 || err != nil {
			t.Errorf("%s loads as %d, of version %d, %v", want, model, version, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	const damaged = "not a lexmill toy, or a damaged one: "
	for _, c := range []struct{ from, to, want string }{
		{"}", "", damaged + "unexpected end of JSON input"},
		{"lexmill-test", "other", damaged + `its format is "other", not "lexmill-test"`},
		{`"version"`, `"edition"`, damaged + "it has no version"},
		{`:2,`, `:"2",`, damaged + "it has no version"},
		{`"model"`, `"modal"`, damaged + `it has no "model"`},
		{"789", "780", damaged + "the weights do not match their checksum"},
		{`2,"`, `2,"no `, damaged + "the weights do not match their checksum"},
		{`2,"`, `3,"no `, "written by a newer lexmill: the toy has version 3, and this release reads 2"},
	} {
		for _, checksum := range []Checksum{CRC32C, SHA256} {
			file := strings.Replace(files[checksum], c.from, c.to, 1)
			_, err := JSON{format, checksum, "model"}.Load([]byte(file), new(int))
			if err == nil || err.Error() != c.want || errors.Is(err, store.ErrNewer) == strings.HasPrefix(c.want, damaged) {
				t.Errorf("%s: got %v, want %s", file, err, c.want)
			}
		}
	}
}

func TestColumns(t *testing.T) {
	atHand := []string{"new", "b", "a"}
	if got, err := format.Columns([]string{"a", "b"}, atHand); err != nil || !slices.Equal(got, []int{2, 1}) {
		t.Errorf("got %v, %v", got, err)
	}
	if _, err := format.Columns([]string{"a", "c"}, atHand); err == nil || !strings.HasPrefix(err.Error(), `the toy needs the feature "c"`) {
		t.Errorf("got %v", err)
	}
}

// FuzzLoad checks that no file but one with the right checksum gets its model through.
func FuzzLoad(f *testing.F) {
	f.Add(files[SHA256])
	f.Fuzz(func(t *testing.T, file string) {
		var model any
		if _, err := (JSON{format, SHA256, "model"}).Load([]byte(file), &model); err == nil && model != 123456789. {
			t.Errorf("%q loads as %v", file, model)
		}
	})
}
