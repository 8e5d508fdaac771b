package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qtpw/qtpw/agent"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/switches"
)

func init() { register(newAgentCommand) }

func newAgentCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "agent",
		Short:   "Manage the agent, the library that qtpw loads into an app",
		Example: "  qtpw agent build",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(newAgentBuildCommand())
	return command
}

func newAgentBuildCommand() *cobra.Command {
	var major int
	var output string
	command := &cobra.Command{
		Use:   "build",
		Short: "Build the agent ahead of its first use",
		Long: `Build the agent for each major version of Qt that has a kit on this machine, and print where it is.
QTPW_QT names the kit to use. With --output, the agents are also copied to a folder that QTPW_AGENT can
name on a machine without a compiler.`,
		Example: `  qtpw agent build
  QTPW_QT=~/Qt/6.5.3/gcc_64 qtpw agent build --qt 6 -o agents`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			set, err := switches.Read()
			if err != nil {
				return err
			}
			set.Agent = ""
			options := launch.AgentOptions(set, nil)
			agents := make([]agent.Agent, 1)
			if command.Flags().Changed("qt") {
				agents[0], err = agent.ForMajor(command.Context(), major, options)
			} else {
				agents, err = agent.All(command.Context(), options)
			}
			if err != nil {
				return err
			}
			for _, built := range agents {
				if output != "" {
					if built, err = built.Export(output); err != nil {
						return err
					}
				}
				fmt.Printf("Qt %d: %s\n", built.Major, built.Dir)
			}
			return nil
		},
	}
	command.Flags().IntVar(&major, "qt", 0, "build for this `major` version of Qt only: 5 or 6")
	command.Flags().StringVarP(&output, "output", "o", "", "copy the agents into this `folder`")
	return command
}
