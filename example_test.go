package lexmill_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/lexmill/lexmill"
)

// The examples open a bundle built from a few dozen invented articles, so it knows
// few words. The command lexmill build makes a real one.
func Example() {
	b, err := lexmill.Open("testdata/format1/bundle")
	if err != nil {
		log.Fatal(err)
	}
	defer b.Close()

	text, _, err := b.Simplify(context.Background(), "The town has numerous bridges.", nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(text)
	// Output: The town has many bridges.
}

func ExampleBundle_Lookup() {
	b, err := lexmill.Open("testdata/format1/bundle")
	if err != nil {
		log.Fatal(err)
	}
	defer b.Close()

	if c, err := b.Lookup("simple", "Boats"); err == nil {
		fmt.Printf("%s: %d uses in %d documents; all forms of %s: %d\n", c.Text, c.TF, c.DF, c.Lemma, c.LemmaTF)
	}
	if c, err := b.Lookup("simple", "one of the"); err == nil {
		fmt.Printf("%s: %d uses\n", c.Text, c.TF)
	}
	if _, err := b.Lookup("french", "bateau"); errors.Is(err, lexmill.ErrNoCorpus) {
		for _, c := range b.Corpora() {
			fmt.Printf("try %s, of %d documents\n", c.Name, c.Documents)
		}
	}
	// Output:
	// boats: 4 uses in 2 documents; all forms of boat: 7
	// one of the: 2 uses
	// try en, of 12 documents
	// try simple, of 40 documents
}

func ExampleBundle_Identify() {
	b, err := lexmill.Open("testdata/format1/bundle")
	if err != nil {
		log.Fatal(err)
	}
	defer b.Close()

	words, err := b.Identify(context.Background(), "The road is perilous in winter.", nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, w := range words {
		fmt.Println(w.Text, w.Start, w.End)
	}
	// Output: perilous 12 20
}

// Options fit the models to one reader, and may differ on every call.
func ExampleBundle_Simplify() {
	b, err := lexmill.Open("testdata/format1/bundle")
	if err != nil {
		log.Fatal(err)
	}
	defer b.Close()

	reader := &lexmill.Options{Known: []string{"numerous"}, Unknown: []string{"enormous"}}
	text, changes, err := b.Simplify(context.Background(), "We saw an enormous boat and numerous bridges.", reader)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(text)
	for _, c := range changes {
		fmt.Printf("at byte %d, %q became %q\n", c.Start, c.Old, c.New)
	}
	// Output:
	// We saw a large boat and numerous bridges.
	// at byte 7, "an enormous" became "a large"
}

func ExampleBundle_Substitutes() {
	b, err := lexmill.Open("testdata/format1/bundle")
	if err != nil {
		log.Fatal(err)
	}
	defer b.Close()

	substitutes, err := b.Substitutes("We saw an enormous boat.", 10, 18, nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	for _, s := range substitutes {
		if s.Confidence > 0.5 {
			fmt.Println(s.Text)
		}
	}
	// Output:
	// large
	// huge
	// big
}

func ExampleBundle_Rank() {
	b, err := lexmill.Open("testdata/format1/bundle")
	if err != nil {
		log.Fatal(err)
	}
	defer b.Close()

	ranked, err := b.Rank("The road is perilous in winter.", 12, 20, []string{"hazardous", "dangerous"}, nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(ranked)
	// Output: [dangerous hazardous]
}
