package vectors

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// Limits on what Read keeps, which bound a bundle's size and the time to open it.
const (
	maxWords   = 100_000
	maxNumbers = 15_000_000 // 50,000 words of 300 dimensions
)

// Full reports whether another word would pass a limit.
func (v *Vectors) Full() bool { return v.Len() >= maxWords || (v.Len()+1)*v.dim > maxNumbers }

const maxLine = 1 << 20

// Read parses the text format of GloVe, word2vec and fastText: a line for each
// word and its numbers, perhaps below a line with the counts of words and of
// dimensions. Such files list the commonest words first, so Read keeps the first
// spelling of each key, and stops when the vectors are [Vectors.Full]. name is for
// messages.
func Read(r io.Reader, name string, _ func(string)) (*Vectors, error) {
	p := parser{v: new(Vectors)}
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLine)
	number := 1
	for ; lines.Scan(); number++ {
		line := strings.Trim(lines.Text(), " \t\r")
		if line == "" {
			continue
		}
		if p.v.Full() {
			return p.v, nil
		}
		if err := p.parse(line); err != nil {
			if strings.ContainsAny(line, "\x00\uFFFD") {
				err = fmt.Errorf("%w; if this is a binary model, export it as text", err)
			}
			return nil, fmt.Errorf("%s:%d: %w", name, number, err)
		}
	}
	switch err := lines.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return nil, fmt.Errorf("%s:%d: line is longer than the limit of %d MiB", name, number, maxLine>>20)
	case err != nil:
		return nil, err
	case p.rows == 0:
		return nil, fmt.Errorf("%s: holds no vectors", name)
	case p.promised > 0 && p.promised != p.rows:
		return nil, fmt.Errorf("%s: has %d vectors, but its first line says %d; if it was cut on purpose, correct or remove that line", name, p.rows, p.promised)
	}
	return p.v, nil
}

type parser struct {
	v        *Vectors
	promised int // rows, by the header
	rows     int
	fields   []string
	row      []float32
}

func (p *parser) parse(line string) error {
	// Other white space, such as U+00A0, occurs in words.
	p.fields = p.fields[:0]
	for field := range strings.SplitSeq(strings.ReplaceAll(line, "\t", " "), " ") {
		if field != "" {
			p.fields = append(p.fields, field)
		}
	}
	if p.v.dim == 0 && p.header() {
		return nil
	}
	word, numbers := p.fields[0], p.fields[1:]
	// A few of GloVe's words have spaces, such as ". . .".
	if extra := len(numbers) - p.v.dim; p.v.dim > 0 && extra > 0 {
		if _, err := strconv.ParseFloat(numbers[extra-1], 32); err != nil {
			word, numbers = strings.Join(p.fields[:1+extra], " "), numbers[extra:]
		}
	}
	if len(numbers) == 0 {
		return fmt.Errorf("want a word and its numbers, with spaces or tabs between them, not %.40q", line)
	}
	p.row = p.row[:0]
	for _, field := range numbers {
		x, err := strconv.ParseFloat(field, 32)
		if err != nil {
			return fmt.Errorf("%.40q is not a number such as -0.25", field)
		}
		p.row = append(p.row, float32(x))
	}
	p.rows++
	return p.v.add(word, p.row)
}

func (p *parser) header() bool {
	if len(p.fields) != 2 {
		return false
	}
	rows, _ := strconv.Atoi(p.fields[0])
	dim, _ := strconv.Atoi(p.fields[1])
	if rows < 1 || dim < 1 || dim > maxLine {
		return false
	}
	p.promised, p.v.dim = rows, dim
	return true
}
