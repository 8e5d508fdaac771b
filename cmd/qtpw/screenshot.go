package main

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/disintegration/imaging"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/qtpw/qtpw/internal/picture"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

const standardOutput = "-"

func init() { register(newScreenshotCommand) }

func newScreenshotCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "screenshot [SELECTOR] [flags] [-- APP ARGS...]",
		Short: "Save a picture of an app",
		Long: `Save a picture of an app's windows, or of one element, and print the file's name. Without --output that is
screenshot.png, with a number if the name is taken.

` + targetHelp,
		Example: `  qtpw screenshot -- kcalc
  qtpw screenshot role=dialog --app mail -o sign-in.png`,
		ValidArgsFunction: completeOnlyProgram,
	}
	target, out := addTargetFlags(command), addJSONFlag(command)
	path := command.Flags().StringP("output", "o", "", "the `file` to write: .png or .jpg, or - for PNG on standard output")
	command.RunE = func(command *cobra.Command, args []string) error {
		root, err := optionalSelector(command, args)
		if err != nil {
			return err
		}
		if *path == standardOutput && (out.json || term.IsTerminal(int(os.Stdout.Fd()))) {
			return usageError(command, "--output - needs standard output to be a pipe or a file, with no --json")
		} else if err := checkPictureName(*path); err != nil && *path != standardOutput {
			return usageError(command, "%w", err)
		}
		return target.with(args, func(app step.Target) error {
			result, err := app.Try(step.Step{Verb: verb.Screenshot, Selector: root})
			if err != nil {
				return err
			}
			shot := result.(image.Image)
			if *path == standardOutput {
				_, err := command.OutOrStdout().Write(picture.PNG(shot))
				return err
			}
			file, err := savePicture(shot, *path)
			if err != nil {
				return err
			}
			size := shot.Bounds().Size()
			return out.print(map[string]any{"file": file, "width": size.X, "height": size.Y}, file+"\n")
		})
	}
	return command
}

func checkPictureName(path string) error {
	if _, err := imaging.FormatFromFilename(path); err != nil && path != "" {
		return fmt.Errorf("%s does not end in .png or .jpg", path)
	}
	return nil
}

// savePicture writes a picture and returns the file's name. With no path, it takes a name that no file has.
func savePicture(shot image.Image, path string) (string, error) {
	if strings.EqualFold(filepath.Ext(path), ".png") {
		return path, os.WriteFile(path, picture.PNG(shot), 0o666)
	} else if path != "" {
		return path, imaging.Save(shot, path)
	}
	path = "screenshot.png"
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			_, err = file.Write(picture.PNG(shot))
			return path, errors.Join(err, file.Close())
		} else if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		path = fmt.Sprintf("screenshot-%d.png", n)
	}
}
