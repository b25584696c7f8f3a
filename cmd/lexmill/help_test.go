package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

// Every command's help has an example, and the program accepts each as written.
func TestHelpExamples(t *testing.T) {
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()+" ") && !strings.HasSuffix(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no example of its own: %q", cmd.CommandPath(), cmd.Example)
		}
		checkUsage(t, cmd.Example)
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit(newRoot())
}

var (
	quoted     = regexp.MustCompile(`'[^'\n]*'|"[^"\n]*"`)
	invocation = regexp.MustCompile(`(?m)(?:^ *(?:\$ )?|\| |\$\()lexmill ([^|<>#;&)\n]*)`)
)

// checkUsage checks the command, flags and arguments of each use of lexmill in
// some lines of shell, and returns how many there are. It runs nothing.
func checkUsage(t *testing.T, shell string) int {
	t.Helper()
	shell = quoted.ReplaceAllString(strings.ReplaceAll(shell, "\\\n", " "), "quoted")
	uses := invocation.FindAllStringSubmatch(shell, -1)
	for _, use := range uses {
		cmd, args, err := newRoot().Find(strings.Fields(use[1]))
		for _, check := range []func() error{
			func() error { return cmd.ParseFlags(args) },
			func() error { return cmd.ValidateArgs(cmd.Flags().Args()) },
			cmd.ValidateRequiredFlags, cmd.ValidateFlagGroups,
		} {
			if err == nil {
				err = check()
			}
		}
		if err != nil || cmd.HasSubCommands() {
			t.Errorf("lexmill %s: not a whole command: %v", use[1], err)
		}
	}
	return len(uses)
}
