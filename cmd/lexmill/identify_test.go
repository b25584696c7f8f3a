package main

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os/exec"
	"testing"
	"time"

	"github.com/lexmill/lexmill/internal/input"
	"github.com/lexmill/lexmill/internal/testenv"
)

var identifyBundle = flag.String("identify.bundle", "", "the bundle of BenchmarkIdentify")

// BenchmarkIdentify times the whole command, so every run loads its model and
// meets each word for the first time.
func BenchmarkIdentify(b *testing.B) {
	for _, model := range []string{"starter", "rule", "best"} {
		b.Run(model+"/sentence", func(b *testing.B) {
			timeIdentify(b, model, []byte("The cat perambulated around the garden.\n"))
		})
		// The longer the text, the fewer of its words are new.
		for _, megabytes := range []int64{1, 13, 50} {
			b.Run(fmt.Sprintf("%s/%dMB", model, megabytes), func(b *testing.B) {
				text := articles(b, megabytes*1e6)
				words := float64(len(bytes.Fields(text)))
				cpu := timeIdentify(b, model, text)
				b.ReportMetric(words*float64(b.N)/b.Elapsed().Seconds(), "words/s")
				b.ReportMetric(words/cpu.Seconds(), "words/cpu-s")
			})
		}
	}
}

// timeIdentify returns the mean CPU time of a run.
func timeIdentify(b *testing.B, model string, text []byte) (cpu time.Duration) {
	args := []string{"identify"}
	if model != "starter" {
		if *identifyBundle == "" {
			b.Skip("needs -identify.bundle")
		}
		args = append(args, "--bundle", *identifyBundle, "--model", model)
	}
	for b.Loop() {
		cmd := exec.CommandContext(b.Context(), "lexmill", args...) // TestMain provides it
		var messages bytes.Buffer
		cmd.Stdin, cmd.Stderr = bytes.NewReader(text), &messages
		if err := cmd.Run(); err != nil {
			b.Fatalf("%v: %s", err, &messages)
		}
		cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
	}
	cpu /= time.Duration(b.N)
	b.ReportMetric(cpu.Seconds()*1000, "cpu-ms/op")
	return cpu
}

// articles returns at most size bytes of English Wikipedia.
func articles(b *testing.B, size int64) []byte {
	in, err := input.Open(testenv.Data(b, "corpora/enwiki-2015-0.txt.zst"), input.Options{})
	if err != nil {
		b.Fatal(err)
	}
	defer in.Close()
	text, err := io.ReadAll(io.LimitReader(in, size))
	if err != nil {
		b.Fatal(err)
	}
	return text[:bytes.LastIndexByte(text, '\n')+1]
}
