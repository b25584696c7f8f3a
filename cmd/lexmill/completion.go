package main

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func newCompletion() *cobra.Command {
	shell := func(name, example string, write func(*cobra.Command) error) *cobra.Command {
		return &cobra.Command{
			Use: name, Short: "Write the script for " + name, Example: "  " + example, Args: cobra.NoArgs,
			RunE: work(func(cmd *cobra.Command, _ []string) error { return write(cmd) }),
		}
	}
	return group("completion", "Write a script that completes commands, flags and corpus names in a shell",
		shell("bash", "lexmill completion bash > ~/.local/share/bash-completion/completions/lexmill",
			func(c *cobra.Command) error { return c.Root().GenBashCompletionV2(c.OutOrStdout(), true) }),
		shell("zsh", `lexmill completion zsh > "${fpath[1]}/_lexmill"`,
			func(c *cobra.Command) error { return c.Root().GenZshCompletion(c.OutOrStdout()) }),
		shell("fish", "lexmill completion fish > ~/.config/fish/completions/lexmill.fish",
			func(c *cobra.Command) error { return c.Root().GenFishCompletion(c.OutOrStdout(), true) }),
		shell("powershell", "lexmill completion powershell | Out-String | Invoke-Expression",
			func(c *cobra.Command) error { return c.Root().GenPowerShellCompletionWithDesc(c.OutOrStdout()) }))
}

// completeFlags tells the shell what the flags of cmd, and of those below it, take.
func completeFlags(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		var complete cobra.CompletionFunc
		switch c, isChoice := f.Value.(choice); {
		case isChoice:
			complete = cobra.FixedCompletions(c.allowed, cobra.ShellCompDirectiveNoFileComp)
		case f.Name == "bundle" || f.Name == "root":
			complete = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)
		case f.Name == "corpus":
			complete = completeCorpus
		default:
			return
		}
		cobra.CheckErr(cmd.RegisterFlagCompletionFunc(f.Name, complete))
	})
	for _, sub := range cmd.Commands() {
		completeFlags(sub)
	}
}

// completeCorpus offers the corpora of the store or bundle that has been typed.
func completeCorpus(cmd *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var counts countsFlags
	counts.store, _ = cmd.Flags().GetString("store")
	counts.bundle, _ = cmd.Flags().GetString("bundle")
	b, err := counts.open()
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	defer b.Close()
	other := func(name string) bool { return !strings.HasPrefix(name, typed) }
	return slices.DeleteFunc(corpusNames(b), other), cobra.ShellCompDirectiveNoFileComp
}
