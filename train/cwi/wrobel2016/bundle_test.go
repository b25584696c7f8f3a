package wrobel2016

import (
	"flag"
	"fmt"
	"os"
	"runtime"
	"slices"
	"testing"

	"github.com/lexmill/lexmill/internal/bundle"
	"github.com/lexmill/lexmill/internal/fixture"
	"github.com/lexmill/lexmill/train/heldout"
)

var (
	bundleDir   = flag.String("bundle", "", "a bundle with the paper's resources, for BenchmarkStudy and -table")
	tablePath   = flag.String("table", "", "write the training rows here, as train/learn's comparison with scikit-learn reads them")
	featureName = flag.String("feature", allFeatures, "the feature that -table writes")
)

func published(t testing.TB) Data {
	t.Helper()
	if *bundleDir == "" {
		t.Skip("needs -bundle")
	}
	b, err := bundle.Open(*bundleDir)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { b.Close() })
	res, err := b.Resources()
	if err != nil {
		t.Fatal(err)
	}
	train, _ := fixture.Published(t, "cwi-2016/cwi_training_allannotations.txt.gz")
	test, _ := fixture.Published(t, "cwi-2016/cwi_testing_annotated.txt.gz")
	return Gather(train.Rows, test.Rows, res)
}

func BenchmarkStudy(b *testing.B) {
	data := published(b)
	for b.Loop() {
		if _, err := Run(b.Context(), data, Options{Seed: 1, Workers: runtime.GOMAXPROCS(0)}); err != nil {
			b.Fatal(err)
		}
	}
}

// TestWriteTable writes a line for each row: its fold, its training label, its
// votes for complex, all its votes, and the feature's values.
func TestWriteTable(t *testing.T) {
	if *tablePath == "" {
		t.Skip("needs -table")
	}
	data := published(t)
	all, err := features(data)
	if err != nil {
		t.Fatal(err)
	}
	chosen := slices.IndexFunc(all, func(f feature) bool { return f.name == *featureName })
	if chosen < 0 {
		t.Fatalf("no feature is named %q", *featureName)
	}
	fold, _ := heldout.ByWord(data.Train, 1)
	var table []byte
	for i, row := range data.Train {
		label := 0
		if trainingLabel(row) {
			label = 1
		}
		table = fmt.Append(table, fold[i], label, row.Votes(), len(row.Labels))
		for _, x := range all[chosen].values[i] {
			table = fmt.Append(table, " ", x)
		}
		table = append(table, '\n')
	}
	if err := os.WriteFile(*tablePath, table, 0o666); err != nil {
		t.Fatal(err)
	}
}
