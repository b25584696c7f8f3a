package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/input"
)

// filter calls fn for each passage of the file that args names, or of standard
// input: for its lines, gathered while continues is true of the last. Output is
// flushed whenever the input pauses.
func filter(cmd *cobra.Command, args []string, text textFlags, continues func([]byte) bool, fn func(out *bufio.Writer, passage input.Line) error) error {
	path := input.Stdin
	if len(args) > 0 {
		path = args[0]
	}
	in, err := input.Open(path, text.options(cmd))
	if err != nil {
		return err
	}
	defer in.Close()
	out := bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10)
	err = in.Passages(continues, func(passage input.Line, waiting bool) error {
		if err := fn(out, passage); err != nil || !waiting {
			return err
		}
		return out.Flush()
	})
	return cmp.Or(err, out.Flush())
}

// writeJSON writes v on one line.
func writeJSON(w io.Writer, v any) error {
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	return enc.Encode(v)
}
