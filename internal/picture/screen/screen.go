// Package screen takes a picture of an X11 display from outside the app, which works when the app is frozen too.
//
// The capturing library reads only its own process's DISPLAY, ignores that under Wayland, and may wait forever. So it
// runs in a second copy of our executable, with an environment and a deadline of its own.
package screen

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/kbinani/screenshot"
)

const (
	role     = "qtpw-screen" // the name under which the copy runs
	patience = 5 * time.Second
)

func init() {
	if len(os.Args) != 1 || os.Args[0] != role {
		return
	}
	picture, err := captureRoot()
	if err == nil {
		err = gob.NewEncoder(os.Stdout).Encode(picture)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

// captureRoot takes all monitors, in the coordinates that Qt has. The library's start at the primary monitor.
func captureRoot() (*image.RGBA, error) {
	var root image.Rectangle
	for i := range screenshot.NumActiveDisplays() {
		root = root.Union(screenshot.GetDisplayBounds(i))
	}
	if root.Empty() {
		return nil, errors.New("the display does not answer, or has no monitor")
	}
	return screenshot.CaptureRect(root)
}

// Capture returns the whole screen of the display to which these variables, each NAME=value, lead.
func Capture(display []string) (*image.RGBA, error) {
	if !slices.ContainsFunc(display, func(variable string) bool { return strings.HasPrefix(variable, "DISPLAY=") }) {
		return nil, errors.New("the app is not on an X11 display")
	}
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var complaint bytes.Buffer
	command := exec.CommandContext(ctx, self)
	command.Args, command.Stderr = []string{role}, &complaint
	command.Env = slices.Concat(os.Environ(), display, []string{"XDG_SESSION_TYPE=x11"})
	output, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("capturing the screen: %w: %s", err, bytes.TrimSpace(complaint.Bytes()))
	}
	picture := new(image.RGBA)
	return picture, gob.NewDecoder(bytes.NewReader(output)).Decode(picture)
}
