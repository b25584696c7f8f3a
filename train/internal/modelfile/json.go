package modelfile

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
)

// JSON is a format whose file is one object: the header, a checksum of the model's
// bytes as they stand in the file, and the model.
//
//	{"format":"lexmill ranker","version":1,"crc32c":33354799,"models":{…}}
//
// A format without a checksum is a small one, and is indented for people to read.
type JSON struct {
	Format
	Checksum Checksum // or none
	Key      string   // of the model
}

// A Checksum is a way to find damage, and its key in a file.
type Checksum string

// The checksums. A new format should take SHA256.
const (
	SHA256 Checksum = "sha256" // in hexadecimal
	CRC32C Checksum = "crc32c" // as a number
)

// of returns the checksum of data, as JSON.
func (c Checksum) of(data []byte) string {
	if c == CRC32C {
		return fmt.Sprint(crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)))
	}
	return fmt.Sprintf(`"%x"`, sha256.Sum256(data))
}

// Save writes a model. The same model gives the same bytes.
func (f JSON) Save(w io.Writer, model any) error {
	body, err := json.Marshal(model)
	if err != nil {
		return err
	}
	header := fmt.Sprintf(`"format":%q,"version":%d`, f.Name, f.Version)
	file := new(bytes.Buffer)
	if f.Checksum != "" {
		fmt.Fprintf(file, "{%s,%q:%s,%q:%s}\n", header, f.Checksum, f.Checksum.of(body), f.Key, body)
	} else if err := json.Indent(file, fmt.Appendf(nil, "{%s,%q:%s}\n", header, f.Key, body), "", "  "); err != nil {
		return err
	}
	_, err = file.WriteTo(w)
	return err
}

// Load decodes a file's model, and returns the file's version. Whether the model
// makes sense is for the caller to check.
func (f JSON) Load(data []byte, model any) (version int, err error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(data, &fields); err != nil {
		return 0, f.Damaged("%w", err)
	}
	var h Header // Check refuses one whose fields do not decode
	_ = json.Unmarshal(fields["format"], &h.Format)
	_ = json.Unmarshal(fields["version"], &h.Version)
	if err := f.Check(h); err != nil {
		return 0, err
	}
	body := fields[f.Key]
	switch {
	case body == nil:
		return 0, f.Damaged("it has no %q", f.Key)
	case f.Checksum != "" && string(fields[string(f.Checksum)]) != f.Checksum.of(body):
		return 0, f.Damaged("the weights do not match their checksum")
	}
	if err := json.Unmarshal(body, model); err != nil {
		return 0, f.Damaged("%w", err)
	}
	return h.Version, nil
}
