package display

import (
	"context"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	mathrand "math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/qtpw/qtpw/internal/keeper"
)

// Xvfb needs a moment to take its socket away.
const xvfbGrace = 5 * time.Second

// FindXvfb returns the path of the Xvfb program.
func FindXvfb() (string, error) {
	path, err := exec.LookPath("Xvfb")
	if err != nil {
		return "", errors.New("the xvfb display needs Xvfb; install the package xvfb (Fedora: xorg-x11-server-Xvfb; Arch: xorg-server-xvfb)")
	}
	return path, nil
}

// openXvfb starts a server for one app, as the clipboard, the pointer and the focus belong to the server.
func openXvfb(ctx context.Context, s Settings, dir string) (*Display, error) {
	path, err := FindXvfb()
	if err != nil {
		return nil, err
	}
	authority := filepath.Join(dir, "Xauthority")
	if err := os.WriteFile(authority, newAuthority(), 0o600); err != nil {
		return nil, err
	}
	for tries := 3; ; tries-- { // another server may take the same number at the same moment
		display, err := startXvfb(ctx, path, authority, s)
		if err == nil || tries == 1 || ctx.Err() != nil {
			return display, err
		}
	}
}

// freeNumber returns a display that has no socket. Xvfb's own search sees only its network namespace, and from a
// container would take over, and then delete, the socket of a server outside.
func freeNumber() int {
	for {
		number := 1000 + mathrand.IntN(50_000)
		if _, err := os.Lstat("/tmp/.X11-unix/X" + strconv.Itoa(number)); err != nil {
			return number
		}
	}
}

func startXvfb(ctx context.Context, path, authority string, s Settings) (*Display, error) {
	isNumber := func(line string) (string, bool) { // as -displayfd prints it
		_, err := strconv.Atoi(line)
		return line, err == nil
	}
	width, height := s.pixels()
	command := keeper.Command{Path: path, Env: os.Environ(), Grace: xvfbGrace, Args: []string{
		"Xvfb", fmt.Sprintf(":%d", freeNumber()), "-displayfd", "1", "-auth", authority, "-nolisten", "tcp", "-noreset",
		"-dpi", "96", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height),
	}}
	number, stop, err := server{title: "Xvfb", command: command, announced: isNumber}.start(ctx)
	if err != nil {
		return nil, err
	}
	return &Display{Env: []string{"QT_QPA_PLATFORM=xcb", "DISPLAY=:" + number, "XAUTHORITY=" + authority}, Bare: true, stop: stop}, nil
}

// newAuthority returns an Xauthority file with a new key, without which other users could reach the server.
func newAuthority() []byte {
	const anyAddress = 0xffff
	key := make([]byte, 16)
	_, _ = rand.Read(key) // never fails
	file := binary.BigEndian.AppendUint16(nil, anyAddress)
	for _, field := range []string{"", "", "MIT-MAGIC-COOKIE-1", string(key)} { // address, display, scheme, key
		file = append(binary.BigEndian.AppendUint16(file, uint16(len(field))), field...)
	}
	return file
}
