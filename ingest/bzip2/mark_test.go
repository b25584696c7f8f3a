package bzip2

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"testing"
)

// follow reads from a mark to the end, and returns the mark of each block and of
// the end, and the output of each block.
func follow(stream []byte, from Mark) (marks []Mark, outputs [][]byte, err error) {
	r := NewReaderFrom(bytes.NewReader(stream[from.Bit/8:]), from, 1)
	for buf := make([]byte, 4096); ; {
		n, err := r.Read(buf)
		if errors.Is(err, io.EOF) {
			return append(marks, r.Mark()), outputs, nil
		} else if err != nil {
			return marks, outputs, err
		}
		if len(marks) == 0 || marks[len(marks)-1] != r.Mark() {
			marks, outputs = append(marks, r.Mark()), append(outputs, nil)
		}
		outputs[len(outputs)-1] = append(outputs[len(outputs)-1], buf[:n]...)
	}
}

// trickyStream has three blocks, two of them with false magics.
func trickyStream() []byte {
	stream, _ := craft(1, craftedBlock{column: prose(90), magics: 3}, craftedBlock{column: prose(50)}, craftedBlock{column: prose(70), magics: 1})
	return stream
}

func TestStartAtEveryBlock(t *testing.T) {
	stream := slices.Concat(trickyStream(), compress(t, 1, nil), trickyStream())
	marks, outputs, err := follow(stream, Mark{})
	if err != nil || len(outputs) != 6 || countMagics(stream, blockMagic) < 14 {
		t.Fatalf("%d blocks, %d magics, error %v", len(outputs), countMagics(stream, blockMagic), err)
	}
	for i, mark := range marks[:len(outputs)] {
		after := int64(0)
		if i > 0 {
			after = marks[i-1].Bit/8 + 1
		}
		if _, err := Find(bytes.NewReader(stream), after, mark.Bit/8); !errors.Is(err, io.EOF) {
			t.Errorf("found a block before block %d: %v", i, err)
		}
		found, err := Find(bytes.NewReader(stream), after, mark.Bit/8+1)
		if err != nil || found.Bit != mark.Bit {
			t.Fatalf("found %+v, %v; want %+v", found, err, mark)
		}
		for _, from := range []Mark{mark, found} {
			later, rest, err := follow(stream, from)
			if err != nil || !slices.EqualFunc(rest, outputs[i:], bytes.Equal) {
				t.Fatalf("from %+v: %d blocks, %v", from, len(rest), err)
			}
			for k, m := range later {
				if got, err := m.After(mark); err != nil || got != marks[i+k] {
					t.Errorf("from %+v: mark %d is %+v, %v; want %+v", from, k, got, err, marks[i+k])
				}
			}
		}
	}
}

func TestSharedStreamCRC(t *testing.T) {
	stream := trickyStream()
	stream[len(stream)-2] ^= 1
	marks, _, err := follow(stream, Mark{})
	if err == nil {
		t.Fatal("the stream is sound")
	}
	if _, _, err := follow(stream, marks[1]); err == nil {
		t.Error("a resumed reader missed the fault")
	}
	found, _ := Find(bytes.NewReader(stream), marks[1].Bit/8, int64(len(stream)))
	later, _, err := follow(stream, found)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := later[len(later)-1].After(marks[1]); err == nil {
		t.Error("the two readers together missed the fault")
	}
}

func FuzzFind(f *testing.F) {
	f.Add(trickyStream(), uint16(5))
	f.Fuzz(func(t *testing.T, stream []byte, from uint16) {
		mark, err := Find(bytes.NewReader(stream), int64(from), int64(len(stream)))
		if err != nil {
			return
		}
		r := NewReaderFrom(bytes.NewReader(stream[mark.Bit/8:]), mark, 1)
		defer r.Close()
		if _, err := r.parser.next(); err != nil || mark.Bit/8 < int64(from) {
			t.Errorf("from byte %d, found %+v: %v", from, mark, err)
		}
	})
}

// The stores of shards hold marks, so their JSON is part of that format.
func TestMarkJSON(t *testing.T) {
	const saved = `{"Bit":80,"Level":9,"CRC":1,"Adrift":true,"Blocks":2,"Owing":true,"Owed":3}`
	want := Mark{80, streamState{Level: 9, CRC: 1, Adrift: true, Blocks: 2, Owing: true, Owed: 3}}
	var got Mark
	if err := json.Unmarshal([]byte(saved), &got); err != nil || got != want {
		t.Errorf("read %+v, %v", got, err)
	}
	if text, err := json.Marshal(want); err != nil || string(text) != saved {
		t.Errorf("wrote %s, %v", text, err)
	}
}
