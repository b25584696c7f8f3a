package input

import "io"

// Parse opens a file and hands its text to parse, with its name for messages
// and the function to warn with.
func Parse[T any](path string, opts Options, parse func(r io.Reader, name string, warn func(string)) (T, error)) (result T, err error) {
	f, err := Open(path, opts)
	if err != nil {
		return result, err
	}
	defer f.Close()
	return parse(f, f.Name, opts.Warn)
}
