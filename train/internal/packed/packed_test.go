package packed

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var format = Format{Kind: "test", Version: 2}

func saved(t testing.TB, f Format, parts ...Part) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := f.Save(&file, parts...); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func sealed(body []byte) []byte {
	return binary.LittleEndian.AppendUint32(slices.Clip(body), checksum(0, body))
}

func numerals(n int) *Index {
	x := new(Index)
	for i := range n {
		x.Add(strconv.Itoa(i))
	}
	return x
}

func TestBytes(t *testing.T) {
	want := "lexmill test\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00" + "\x02\x00\x00\x00\x00\x00\x00\x00" +
		"\x04\x00\x00\x00\x00\x00\x00\x00" + "\x01\x00\x03\x02\x00\x00\x00\x00"
	if got := saved(t, format, &Array[uint16]{1, 0x203}); !bytes.Equal(got, sealed([]byte(want))) {
		t.Errorf("saved %q", got)
	}
	if got := hash("a"); got != 0xE40C292C^0xE40C {
		t.Errorf("the hash is now %#x, which needs a new version of every format", got)
	}
}

func TestIndex(t *testing.T) {
	for _, n := range []int{0, 1, 5, 6, 1000} {
		var x Index
		unaligned := append([]byte{0}, saved(t, format, numerals(n))...)[1:]
		if err := format.Load(unaligned, &x); err != nil || x.Len() != n {
			t.Fatalf("%d keys load as %d, %v", n, x.Len(), err)
		}
		for want := range n + 10 {
			if i, ok := x.Find(strconv.Itoa(want)); ok != (want < n) || ok && i != want {
				t.Errorf("of %d keys, %d is at %d, %v", n, want, i, ok)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	file := saved(t, format, numerals(5))
	for i := range file {
		flipped := bytes.Clone(file)
		flipped[i] ^= 1
		if format.Load(file[:i], new(Index)) == nil || format.Load(flipped, new(Index)) == nil {
			t.Errorf("a file loads though cut or changed at byte %d", i)
		}
	}
	for f, want := range map[Format]string{{"test", 1}: "written by a newer lexmill", {"tes", 2}: "not a lexmill tes file"} {
		if err := f.Load(file, new(Index)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: error is %v, want %q", f, err, want)
		}
	}
}

// FuzzLoad gives each file a true checksum, to reach the checks behind it.
func FuzzLoad(f *testing.F) {
	file := saved(f, format, numerals(5))
	f.Add(file[:len(file)-4])
	f.Fuzz(func(t *testing.T, body []byte) {
		var x Index
		if format.Load(sealed(body), &x) != nil {
			return
		}
		x.Find("absent")
		for i := range x.Len() {
			if j, ok := x.Find(x.At(i)); ok && x.At(j) != x.At(i) {
				t.Errorf("%q finds %q", x.At(i), x.At(j))
			}
		}
	})
}
