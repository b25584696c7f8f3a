package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill/internal/input"
)

// filter calls fn for each line of the file that args names, or of standard
// input. Output is flushed whenever the input pauses.
func filter(cmd *cobra.Command, args []string, text textFlags, fn func(out *bufio.Writer, line input.Line) error) error {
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
	for line, err := range in.Lines() {
		if err == nil {
			err = fn(out, line)
		}
		if err == nil && !in.Buffered() {
			err = out.Flush()
		}
		if err != nil {
			return errors.Join(err, out.Flush())
		}
	}
	return out.Flush()
}

// writeJSON writes v on one line.
func writeJSON(w io.Writer, v any) error {
	enc := json.NewEncoder(w)
	enc.SetEscapeHTML(false)
	return enc.Encode(v)
}
