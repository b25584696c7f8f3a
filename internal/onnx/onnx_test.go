package onnx_test

import (
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/onnx"
)

// The tests of package models run whole graphs in ONNX Runtime. This one needs nothing.
func TestBytes(t *testing.T) {
	g := onnx.New("g")
	g.Output("y", g.Floats([]float64{1}, 1), onnx.Bool, onnx.Fixed(1))
	const want = "\x08\x08" + "\x12\x07lexmill" + "\x3a\x4e" + // IR version, producer, and a graph of 78 bytes:
		"\x12\x01g" +
		"\x2a\x16" + "\x08\x01" + "\x10\x01" + "\x42\x0aconstant_1" + "\x4a\x04\x00\x00\x80\x3f" + // the constant
		"\x0a\x20" + "\x12\x01y" + "\x22\x04Cast" + "\x0a\x0aconstant_1" + "\x2a\x09\x0a\x02to\x18\x09\xa0\x01\x02" + // the node
		"\x62\x0f" + "\x0a\x01y" + "\x12\x0a\x0a\x08" + "\x08\x09" + "\x12\x04\x0a\x02\x08\x01" + // the output
		"\x42\x02\x10\x10" + // opset
		"\x72\x0a" + "\x0a\x05model" + "\x12\x01g"
	var got strings.Builder
	if err := g.Write(&got); err != nil || got.String() != want {
		t.Errorf("wrote %q, %v\nwant  %q", &got, err, want)
	}
}
