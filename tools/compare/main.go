// Command compare cross-validates one learner for compare.py, which sets it against
// scikit-learn.
//
//	compare LEARNER SEED FEATURES
//
// Standard input holds rows of little-endian float64: fold, label, then the features.
// Standard output gets a byte for each row, the class predicted from the other folds.
//
//	compare table BUNDLE TRAIN TEST FEATURE
//
// writes a table for compare.py: the rows, folds and one feature of the study in package
// wrobel2016. FEATURE is a name from its Table 2, such as "all features".
package main

import (
	"bufio"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/lexmill/lexmill/train/learn"
)

func main() {
	if err := run(os.Args[1:], os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "compare:", err)
		os.Exit(1)
	}
}

func learners(seed uint64) map[string]learn.Learner {
	all := map[string]learn.Learner{
		"sgd-hinge":         learn.Standardised(learn.SGD{Seed: seed}.Fit),
		"random-forest":     learn.Forest{Seed: seed}.Fit,
		"extra-trees":       learn.ExtraTrees{Seed: seed}.Fit,
		"adaboost":          learn.AdaBoost{Seed: seed}.Fit,
		"gradient-boosting": learn.GradientBoosting{Seed: seed}.Fit,
		"linear-svm":        learn.Standardised(learn.SVM{}.Fit),
		"logistic":          learn.Standardised(learn.Logistic{}.Fit),
	}
	for depth := 1; depth <= 6; depth++ {
		all[fmt.Sprint("tree-", depth)] = learn.Tree{Depth: depth, Seed: seed}.Fit
	}
	for _, k := range []int{3, 5, 10, 20} {
		all[fmt.Sprint("knn-", k)] = learn.Standardised(learn.KNN{K: k}.Fit)
	}
	return all
}

func run(args []string, in io.Reader, out io.Writer) error {
	if len(args) > 0 && args[0] == "table" {
		return writeTable(args[1:], out)
	}
	var name string
	var seed uint64
	var features uint16
	if _, err := fmt.Sscan(strings.Join(args, " "), &name, &seed, &features); err != nil {
		return errors.New("usage: compare LEARNER SEED FEATURES")
	}
	fit, ok := learners(seed)[name]
	if !ok {
		return fmt.Errorf("no learner is called %q", name)
	}
	rows, err := readRows(in, 2+int(features))
	if err != nil {
		return err
	}
	var folds []float64
	for _, row := range rows {
		folds = append(folds, row[0])
	}
	slices.Sort(folds)
	predicted := make([]byte, len(rows))
	for _, fold := range slices.Compact(folds) {
		var train learn.Data
		for _, row := range rows {
			if row[0] != fold {
				train.X, train.Y = append(train.X, row[2:]), append(train.Y, row[1])
			}
		}
		m, err := fit(context.Background(), train)
		if err != nil {
			return fmt.Errorf("fold %v: %w", fold, err)
		}
		for i, row := range rows {
			if row[0] == fold && m.Score(row[2:]) > 0 {
				predicted[i] = 1
			}
		}
	}
	_, err = out.Write(predicted)
	return err
}

func readRows(in io.Reader, width int) ([][]float64, error) {
	var rows [][]float64
	in = bufio.NewReaderSize(in, 1<<16)
	for raw := make([]byte, 8*width); ; {
		if _, err := io.ReadFull(in, raw); errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, fmt.Errorf("row %d: %w", len(rows), err)
		}
		row := make([]float64, width)
		for i := range row {
			row[i] = math.Float64frombits(binary.LittleEndian.Uint64(raw[8*i:]))
		}
		rows = append(rows, row)
	}
}
