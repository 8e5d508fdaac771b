package main

import (
	"cmp"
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
	command.AddCommand(newAgentBuildCommand(), newAgentSourcesCommand())
	return command
}

func newAgentBuildCommand() *cobra.Command {
	var major int
	var output, toolchain string
	command := &cobra.Command{
		Use:   "build",
		Short: "Build the agent ahead of its first use",
		Long: `Build the agent for each major version of Qt that has a kit on this machine, and print where it is.
QTPW_QT names the kit to use. With --output, the agents are also copied to a folder that QTPW_AGENT can
name on a machine without a compiler.

With --toolchain, it builds for another machine, against the Qt that the CMake toolchain file leads to: Qt 6, unless
--qt says otherwise.`,
		Example: `  qtpw agent build
  QTPW_QT=~/Qt/6.5.3/gcc_64 qtpw agent build --qt 6 -o agents
  qtpw agent build --toolchain aarch64.cmake -o agents`,
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			set, err := switches.Read()
			if err != nil {
				return err
			}
			set.Agent = ""
			options := launch.AgentOptions(set, nil)
			agents := make([]agent.Agent, 1)
			switch cross := command.Flags().Changed("toolchain"); {
			case cross && output == "":
				return usageError(command, "--toolchain needs --output, a folder to take to the other machine")
			case cross:
				agents[0], err = agent.CrossBuild(command.Context(), toolchain, cmp.Or(major, agent.Majors[0]), output, options.Progress)
				output = "" // it is there already
			case command.Flags().Changed("qt"):
				agents[0], err = agent.ForMajor(command.Context(), major, options)
			default:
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
					if err = built.ExportPreviewHost(command.Context(), options); err != nil {
						return err
					}
				}
				fmt.Printf("Qt %d: %s\n", built.Major, built.Dir)
			}
			return nil
		},
	}
	command.Flags().IntVar(&major, "qt", 0, "build for this `major` version of Qt only: 5 or 6")
	command.Flags().StringVar(&toolchain, "toolchain", "", "build for another machine, with this CMake toolchain `file`")
	command.Flags().StringVarP(&output, "output", "o", "", "copy the agents into this `folder`")
	return command
}

func newAgentSourcesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "sources",
		Short: "Write the agent's sources, for an app to link",
		Long: `Write the agent's CMake project to a folder named qtpw-agent, and print that. It is for an app that loads no plugin, as
with a static Qt or in a sandbox. A test build of the app has:

  add_subdirectory(qtpw-agent)
  target_link_libraries(APP PRIVATE qtpw::widgets qtpw::quick)   # those that it uses

Started with QTPW_ENDPOINT=PATH, it listens at that socket for qt.Connect and --endpoint. An app with a static Qt
can also be launched, like any other.`,
		Example: "  qtpw agent sources -o third_party",
		Args:    cobra.NoArgs,
	}
	output := command.Flags().StringP("output", "o", ".", "make qtpw-agent in this `folder`")
	command.RunE = func(command *cobra.Command, _ []string) error {
		folder, err := agent.ExportSources(*output)
		if err == nil {
			_, err = fmt.Fprintln(command.OutOrStdout(), folder)
		}
		return err
	}
	return command
}
