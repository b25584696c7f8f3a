package bzip2

import (
	"bytes"
	"os/exec"
	"testing"

	"github.com/lexmill/lexmill/internal/testenv"
)

// The blocks end around the first flipped byte, and past the end of the table.
func TestRandomisedBlocks(t *testing.T) {
	var blocks []craftedBlock
	for _, size := range []int{1, 617, 618, 619, 600_000} {
		blocks = append(blocks, craftedBlock{column: prose(size), randomised: true}, craftedBlock{column: prose(700)})
	}
	stream, _ := craft(9, blocks...)
	got, err := decompress(stream, 2)
	if err != nil {
		t.Fatal(err)
	}
	reference := exec.CommandContext(t.Context(), testenv.Program(t, "bzip2"), "-d")
	reference.Stdin = bytes.NewReader(stream)
	if want, err := reference.Output(); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %d bytes, and bzip2 gives %d others: %v", len(got), len(want), err)
	}
}
