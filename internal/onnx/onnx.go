// Package onnx writes computation graphs as ONNX files. It knows the container,
// and nothing of what an operator means.
package onnx

// A graph is encoded as it is built. The field numbers are those of onnx.proto,
// whose name for each stands beside it.

import (
	"encoding/binary"
	"encoding/json"
	"io"
	"maps"
	"slices"
	"strconv"

	"google.golang.org/protobuf/encoding/protowire"
)

// The versions are those of ONNX 1.11. It is the first whose ScatterElements can
// add, which is how the DSSM counts trigrams.
const (
	irVersion = 8
	opset     = 16
)

// A Type is that of a tensor's elements.
type Type int64

// The types, as TensorProto.DataType numbers them.
const (
	Float  Type = 1
	Int64  Type = 7
	Bool   Type = 9
	Double Type = 11
)

// A Graph is a model under construction. The same calls give the same bytes.
type Graph struct {
	Metadata map[string]string

	body   message // a GraphProto
	values int
}

// New returns an empty graph.
func New(name string) *Graph {
	return &Graph{Metadata: map[string]string{"model": name}, body: message{}.text(2, name)} // name
}

// Note adds to the metadata some names or finite numbers, as JSON.
func (g *Graph) Note(key string, value any) {
	text, _ := json.Marshal(value) // which cannot fail on those
	g.Metadata[key] = string(text)
}

// A Run holds tensors by name, as nested slices: the inputs of a graph, and the
// outputs that it should give for them.
type Run struct {
	Inputs  map[string]any `json:"inputs"`
	Outputs map[string]any `json:"outputs"`
}

// A Dim is the length of an axis.
type Dim struct{ encoded message }

// Fixed returns an axis of length n.
func Fixed(n int) Dim { return Dim{message{}.number(1, int64(n))} } // dim_value

// Free returns an axis of any length. Axes of one name have one length.
func Free(name string) Dim { return Dim{message{}.text(2, name)} } // dim_param

// An Argument is a [Value] or an attribute.
type Argument interface{ addTo(node message) message }

// A Value names a tensor in a graph.
type Value string

func (v Value) addTo(node message) message { return node.text(1, string(v)) } // input

type attribute message

func (a attribute) addTo(node message) message { return node.nested(5, message(a)) } // attribute

// Int returns an attribute of one integer.
func Int(name string, n int64) Argument {
	return attribute(message{}.text(1, name).number(3, n).number(20, 2)) // name, i, type
}

// Axes returns the attribute that makes an operator work along one axis.
func Axes(axis int64) Argument {
	return attribute(message{}.text(1, "axes").number(8, axis).number(20, 7)) // name, ints, type
}

// String returns an attribute of text.
func String(name, s string) Argument {
	return attribute(message{}.text(1, name).text(4, s).number(20, 3)) // name, s, type
}

// Input declares an input.
func (g *Graph) Input(name string, t Type, shape ...Dim) Value {
	g.body = g.body.nested(11, valueInfo(name, t, shape)) // input
	return Value(name)
}

// Output declares that v, cast to t, is an output.
func (g *Graph) Output(name string, v Value, t Type, shape ...Dim) {
	g.node(Value(name), "Cast", v, Int("to", int64(t)))
	g.body = g.body.nested(12, valueInfo(name, t, shape)) // output
}

func valueInfo(name string, t Type, shape []Dim) message {
	var dims message
	for _, d := range shape {
		dims = dims.nested(1, d.encoded) // dim
	}
	tensor := message{}.number(1, int64(t)).nested(2, dims)               // elem_type, shape
	return message{}.text(1, name).nested(2, message{}.nested(1, tensor)) // name, type, tensor_type
}

// Op applies an operator that has one result.
func (g *Graph) Op(operator string, args ...Argument) Value {
	result := g.fresh(operator)
	g.node(result, operator, args...)
	return result
}

// Cast converts v's elements.
func (g *Graph) Cast(v Value, t Type) Value { return g.Op("Cast", v, Int("to", int64(t))) }

func (g *Graph) node(result Value, operator string, args ...Argument) {
	node := message{}.text(2, string(result)).text(4, operator) // output, op_type
	for _, a := range args {
		node = a.addTo(node)
	}
	g.body = g.body.nested(1, node) // node
}

func (g *Graph) fresh(prefix string) Value {
	g.values++
	return Value(prefix + "_" + strconv.Itoa(g.values))
}

// Doubles adds a constant, whose values go row by row. With no shape it is a scalar.
func (g *Graph) Doubles(values []float64, shape ...int) Value {
	return g.constant(Double, values, shape)
}

// Scalar adds a constant of type Double.
func (g *Graph) Scalar(v float64) Value { return g.Doubles([]float64{v}) }

// Floats is like Doubles, but rounds the values to 32 bits.
func (g *Graph) Floats(values []float64, shape ...int) Value {
	return g.constant(Float, Narrow(values), shape)
}

// Ints adds a constant vector of integers.
func (g *Graph) Ints(values ...int64) Value { return g.constant(Int64, values, []int{len(values)}) }

func (g *Graph) constant(t Type, values any, shape []int) Value {
	var tensor message
	for _, n := range shape {
		tensor = tensor.number(1, int64(n)) // dims
	}
	name := g.fresh("constant")
	data, _ := binary.Append(nil, binary.LittleEndian, values)                // slices of numbers cannot fail
	tensor = tensor.number(2, int64(t)).text(8, string(name)).nested(9, data) // data_type, name, raw_data
	g.body = g.body.nested(5, tensor)                                         // initializer
	return name
}

// Narrow rounds values to the elements of a tensor of type Float.
func Narrow(values []float64) []float32 {
	narrow := make([]float32, len(values))
	for i, v := range values {
		narrow[i] = float32(v)
	}
	return narrow
}

// Write writes the graph as a ModelProto.
func (g *Graph) Write(w io.Writer) error {
	model := message{}.number(1, irVersion).text(2, "lexmill")            // ir_version, producer_name
	model = model.nested(7, g.body).nested(8, message{}.number(2, opset)) // graph, opset_import, version
	for _, key := range slices.Sorted(maps.Keys(g.Metadata)) {
		model = model.nested(14, message{}.text(1, key).text(2, g.Metadata[key])) // metadata_props
	}
	_, err := w.Write(model)
	return err
}

// A message is an encoded protocol buffer. Its methods append a field.
type message []byte

func (m message) number(field protowire.Number, n int64) message {
	return protowire.AppendVarint(protowire.AppendTag(m, field, protowire.VarintType), uint64(n))
}

func (m message) nested(field protowire.Number, value message) message {
	return protowire.AppendBytes(protowire.AppendTag(m, field, protowire.BytesType), value)
}

func (m message) text(field protowire.Number, s string) message { return m.nested(field, message(s)) }
