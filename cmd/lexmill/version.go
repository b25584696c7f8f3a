package main

import (
	"fmt"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/lexmill/lexmill"
	"github.com/lexmill/lexmill/ingest"
	"github.com/lexmill/lexmill/store"
	"github.com/lexmill/lexmill/tokenize"
)

type versions struct {
	Version   string `json:"version"`
	Go        string `json:"go"`
	Platform  string `json:"platform"`
	Bundle    int    `json:"bundle_format"`
	Store     int    `json:"store_format"`
	Tokeniser int    `json:"tokeniser_version"`
	Extractor int    `json:"extractor_version"`
}

func currentVersions() versions {
	return versions{
		Version: lexmill.Version(), Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH,
		Bundle: lexmill.Format, Store: store.Format, Tokeniser: tokenize.Version, Extractor: ingest.Version,
	}
}

func (v versions) String() string {
	return fmt.Sprintf("lexmill %s (%s, %s)\nbundle format %d, store format %d, tokeniser %d, extractor %d\n",
		v.Version, v.Go, v.Platform, v.Bundle, v.Store, v.Tokeniser, v.Extractor)
}

func newVersion() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "version",
		Short: "Show the version of the program, and of the formats that it writes",
		Example: `  lexmill version
  lexmill version --json`,
		Args: cobra.NoArgs,
		RunE: work(func(cmd *cobra.Command, _ []string) error {
			if asJSON {
				return writeJSON(cmd.OutOrStdout(), currentVersions())
			}
			_, err := fmt.Fprint(cmd.OutOrStdout(), currentVersions())
			return err
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "write one JSON object")
	return cmd
}
