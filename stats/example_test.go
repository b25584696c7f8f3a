package stats_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/stats"
)

func ExampleCount() {
	dir, err := os.MkdirTemp("", "counts")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	result, err := stats.Count(context.Background(), stats.Job{
		Store:   filepath.Join(dir, "stats.db"),
		Corpus:  "otters",
		Sources: []ingest.Source{{Path: "../testdata/otters.xml"}},
		NGrams:  2,
	})
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(result.Info.Documents, "documents,", result.Info.Words, "words")
	// Output: 2 documents, 17 words
}
