package wrobel2016

import (
	"fmt"
	"io"
	"slices"

	"github.com/lexmill/lexmill/train/heldout"
)

// WriteTable writes what the classifiers of Table 2 are given for one of its features,
// so that another library's can be tried on the same. A line has a training row's fold,
// its label, its votes for complex, all its votes, and the feature's values.
func WriteTable(w io.Writer, data Data, name string, seed uint64) error {
	if err := data.check(); err != nil {
		return err
	}
	all, err := features(data)
	if err != nil {
		return err
	}
	chosen := slices.IndexFunc(all, func(f feature) bool { return f.name == name })
	if chosen < 0 {
		return fmt.Errorf("no feature is named %q", name)
	}
	fold, _ := heldout.ByWord(data.Train, seed)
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
	_, err = w.Write(table)
	return err
}
