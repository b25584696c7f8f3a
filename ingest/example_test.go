package ingest_test

import (
	"context"
	"fmt"
	"log"

	"github.com/lexmill/lexmill/ingest"
)

func ExampleRead() {
	sources := []ingest.Source{{Path: "../testdata/otters.xml"}}
	// With more workers, the function is called from several goroutines.
	summary, err := ingest.Read(context.Background(), sources, ingest.Options{Workers: 1}, func(_ int, doc *ingest.Document) error {
		_, err := fmt.Printf("%s: %s\n", doc.Title, doc.Text)
		return err
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("skipped:", summary.Skipped)
	// Output:
	// Otter: An otter swims in a river. Otters eat fish.
	// River: A river is home to fish and otters.
	// skipped: map[redirect:1]
}
