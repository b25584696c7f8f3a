package tokenize_test

import (
	"fmt"

	"github.com/lexmill/lexmill/tokenize"
)

func ExampleScanner() {
	var s tokenize.Scanner
	s.Reset([]byte(`The U.S. mills can’t grind 100,000 sacks. "Why not?"`))
	for s.Scan() {
		for _, token := range s.Sentence() {
			fmt.Printf("[%s]", token.Text)
		}
		fmt.Println()
	}
	// Output:
	// [The][U.S.][mills][ca][n't][grind][100,000][sacks][.]
	// [``][Why][not][?]['']
}

func ExampleLemma() {
	key := tokenize.Key("Geese")
	fmt.Println(key, tokenize.Lemma(key))
	// Output: geese goose
}
