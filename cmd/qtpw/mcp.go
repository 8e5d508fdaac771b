package main

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/internal/mcp"
	"github.com/qtpw/qtpw/internal/switches"
)

func init() { register(newMCPCommand) }

// tokenFor returns the token that guards what a flag serves.
func tokenFor(command *cobra.Command, flag string) (string, error) {
	const shortest = 16
	set, _ := switches.Read() // the root command has checked them
	token := strings.TrimSpace(set.Token)
	if len(token) < shortest {
		return "", usageError(command, "--%s needs QTPW_TOKEN, of %d characters or more, such as from `openssl rand -hex 16`", flag, shortest)
	}
	return token, nil
}

func newMCPCommand() *cobra.Command {
	groups := slices.Sorted(maps.Keys(mcp.Groups()))
	help := `Serve the Model Context Protocol, on standard input and output or over HTTP. Its tools let an AI agent look at
apps, drive them, and draft a Go test. It writes only new files, and only under the working folder.

With --pid, --app, --endpoint or a command after --, the server reaches only that app. One that it starts ends with it.

--tools adds groups of tools, or all of them:`
	for _, name := range groups {
		help += fmt.Sprintf("\n  %-9s %s", name, mcp.Groups()[name])
	}
	command := &cobra.Command{
		Use:   "mcp [flags] [-- APP ARGS...]",
		Short: "Let an AI agent explore apps and draft tests",
		Long:  help,
		Example: `  qtpw mcp
  qtpw mcp --tools objects,gif -- ./build/mail --demo
  QTPW_TOKEN=$(cat token) qtpw mcp --http 127.0.0.1:8931`,
		Args:              noWords,
		ValidArgsFunction: completeOnlyProgram,
	}
	flags := addTargetFlags(command)
	address := command.Flags().String("http", "", "serve HTTP at this loopback `address`, to clients that have QTPW_TOKEN")
	tools := command.Flags().StringSlice("tools", nil, "add these `groups` of tools")
	_ = command.RegisterFlagCompletionFunc("tools", cobra.FixedCompletions(append(groups, "all"), cobra.ShellCompDirectiveNoFileComp))
	command.RunE = func(command *cobra.Command, args []string) error {
		target, err := flags.target(args)
		if err != nil {
			return err
		}
		set, _ := switches.Read() // the root command has checked them
		config := mcp.Config{Version: version(), Token: strings.TrimSpace(set.Token)}
		for _, name := range *tools {
			if name = strings.ToLower(strings.TrimSpace(name)); name == "all" {
				config.Groups = append(config.Groups, groups...)
			} else {
				config.Groups = append(config.Groups, name)
			}
		}
		if target.PID != 0 || target.Name != "" || target.Endpoint != "" || target.Launch.Program != "" {
			config.Only = &target
		}
		server, err := mcp.New(config)
		switch {
		case err != nil:
			return usageError(command, "%w", err)
		case !command.Flags().Changed("http"):
			return server.ServeStdio(command.Context(), os.Stdin, os.Stdout)
		}
		if _, err := tokenFor(command, "http"); err != nil {
			return err
		}
		listener, err := mcp.Listen(*address)
		if err != nil {
			return usageError(command, "--http: %w", err)
		}
		fmt.Fprintf(os.Stderr, "qtpw: serving MCP at http://%s%s\n", listener.Addr(), mcp.Endpoint)
		return server.ServeHTTP(command.Context(), listener)
	}
	return command
}
