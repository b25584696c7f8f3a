package metrics_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/lexmill/lexmill/train/gold"
	"github.com/lexmill/lexmill/train/metrics"
)

func ExampleComplexity() {
	const file = "The tide ebbed .\ttide\t1\t0\n" + "The tide ebbed .\tebbed\t2\t1\n" + "A gull slept .\tgull\t1\t0\n"
	set, err := gold.Read(strings.NewReader(file), "sea.tsv", nil)
	if err != nil {
		log.Fatal(err)
	}
	scores := metrics.Complexity(set, gold.Verdicts{Labels: []bool{false, true, true}}).Labels
	fmt.Printf("precision %.2f, recall %.2f, G %.2f\n", scores.Precision, scores.Recall, scores.G)
	// Output: precision 0.50, recall 1.00, G 0.80
}
