package wikitext_test

import (
	"fmt"
	"log"

	"github.com/lexmill/lexmill/ingest/wikitext"
)

func ExampleConverter() {
	const page = "'''Otters''' are [[mammal]]s.<ref>A footnote.</ref>\n== Food ==\nThey eat [[Fish|fish]]."
	prose, err := wikitext.NewConverter(wikitext.Site{}).AppendProse(nil, []byte(page))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s\n", prose)
	// Output:
	// Otters are mammals.
	// They eat fish.
}
