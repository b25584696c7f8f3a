package input

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/lexmill/lexmill/internal/testenv"
)

// The x86 filter rewrites what follows the byte E8, with which 語 begins.
var sampleText = strings.Repeat("a stitch in time 語\x00\x00 saves nine\n", 500)

func TestProgramsOptions(t *testing.T) {
	for command, refusal := range map[string]string{
		"zstd --long=31":                "",
		"xz --x86 --lzma2":              "",
		"xz --delta --lzma2=dict=96MiB": "",
		"xz --check=sha256":             "",
		"xz --arm64 --lzma2":            "pipe it in with xz -dc",
	} {
		args := strings.Fields(command)
		cmd := exec.CommandContext(t.Context(), testenv.Program(t, args[0]), args[1:]...)
		cmd.Stdin = strings.NewReader(sampleText) // of unknown size, so the window stays as asked
		data, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v", command, err)
		}
		got, _, err := readAll(data, "")
		if refusal == "" && (err != nil || got != sampleText) || refusal != "" && (err == nil || !strings.Contains(err.Error(), refusal)) {
			t.Errorf("%s: read %d bytes, %v", command, len(got), err)
		}
	}
}

func TestPadding(t *testing.T) {
	zeros := make([]byte, 512)
	for _, format := range []string{"gzip", "xz", "bzip2"} {
		if got, _, err := readAll(slices.Concat(compress(t, format, "one"), zeros), ""); got != "one" || err != nil {
			t.Errorf("%s: read %q, %v", format, got, err)
		}
	}
	one := compress(t, "gzip", "one\n")
	if got, _, err := readAll(slices.Concat(one, zeros, compress(t, "gzip", ""), one, zeros[:1]), ""); got != "one\none\n" || err != nil {
		t.Errorf("padded members read as %q, %v", got, err)
	}
	if _, _, err := readAll(slices.Concat(one, zeros, []byte("</html>")), ""); !errors.Is(err, errTrailing) {
		t.Errorf("text after the end gives %v", err)
	}
}

// zipOf packs files that each hold their own name.
func zipOf(tb testing.TB, header zip.FileHeader, names ...string) []byte {
	var buf bytes.Buffer
	z := zip.NewWriter(&buf)
	z.RegisterCompressor(deflate64, func(w io.Writer) (io.WriteCloser, error) { return compressors["gzip"](w) })
	for _, header.Name = range names {
		w, err := z.CreateHeader(new(header))
		if err == nil {
			_, err = io.WriteString(w, header.Name)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	if err := z.Close(); err != nil {
		tb.Fatal(err)
	}
	return buf.Bytes()
}

const deflate64 = 9

func readFile(t *testing.T, data []byte) (string, error) {
	path := filepath.Join(t.TempDir(), "f")
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	text, err := Parse(path, Options{}, func(r io.Reader, _ string, _ func(string)) ([]byte, error) { return io.ReadAll(r) })
	return string(text), err
}

func TestZipOfOneFile(t *testing.T) {
	plain := zip.FileHeader{Method: zip.Deflate}
	for want, data := range map[string][]byte{
		"a/words.txt": zipOf(t, plain, "a/README.md", "a/words.txt", "a/LICENSE", "__MACOSX/a/._words.txt"),
		"readme.txt":  zipOf(t, plain, "readme.txt"),
	} {
		if got, err := readFile(t, data); got != want || err != nil {
			t.Errorf("read %q, %v; want %q", got, err, want)
		}
	}
	for want, data := range map[string][]byte{
		`holds 2 ("100d.txt", "50d.txt")`: zipOf(t, plain, "50d.txt", "100d.txt", "README"),
		"an Excel workbook":               zipOf(t, plain, "xl/workbook.xml"),
		"a.txt: it is encrypted":          zipOf(t, zip.FileHeader{Flags: 1}, "a.txt"),
		"method 9":                        zipOf(t, zip.FileHeader{Method: deflate64}, "a.txt"),
		"checksum error":                  bytes.Replace(zipOf(t, zip.FileHeader{}, "a.txt"), []byte("a.txta.txt"), []byte("a.txtb.txt"), 1),
	} {
		if _, err := readFile(t, data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error is %v, want %q", err, want)
		}
	}
	if _, _, err := readAll(zipOf(t, plain, "a.txt"), ""); err == nil || !strings.Contains(err.Error(), "from a pipe") {
		t.Errorf("a pipe gives %v", err)
	}
}
