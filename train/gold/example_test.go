package gold_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/lexmill/lexmill/train/gold"
)

func ExampleRead() {
	const file = "The tide ebbed slowly .\tebbed\t2\t1:fell\t2:went out\n"
	set, err := gold.Read(strings.NewReader(file), "tide.tsv", nil)
	if err != nil {
		log.Fatal(err)
	}
	for _, row := range set.Rows {
		fmt.Println(set.Kind, row.Word(), row.Candidates)
	}
	// Output: ranked ebbed [{fell 1} {went out 2}]
}
