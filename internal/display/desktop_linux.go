package display

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// HasDesktop reports whether the headed display can work.
func HasDesktop() bool {
	_, err := openHeaded()
	return err == nil
}

// ownScreens are Qt's platforms for a device without a window system.
var ownScreens = []string{"eglfs", "linuxfb", "vkkhrdisplay", "vnc"}

func offscreenPlatform(config string) []string {
	return []string{"QT_QPA_PLATFORM=offscreen:configfile=" + config}
}

func openHeaded() (*Display, error) {
	if name := os.Getenv("DISPLAY"); name != "" {
		home, _ := os.UserHomeDir() // X looks for its key in the home folder, and the app gets another
		authority := cmp.Or(os.Getenv("XAUTHORITY"), filepath.Join(home, ".Xauthority"))
		return &Display{Env: []string{"QT_QPA_PLATFORM=xcb", "DISPLAY=" + name, "XAUTHORITY=" + authority}}, nil
	}
	if socket := os.Getenv("WAYLAND_DISPLAY"); socket != "" {
		if !filepath.IsAbs(socket) {
			socket = filepath.Join(os.Getenv("XDG_RUNTIME_DIR"), socket)
		}
		return &Display{Env: []string{"QT_QPA_PLATFORM=wayland", "WAYLAND_DISPLAY=" + socket}}, nil
	}
	platform := os.Getenv("QT_QPA_PLATFORM")
	if name, _, _ := strings.Cut(platform, ":"); slices.Contains(ownScreens, strings.ToLower(name)) {
		return &Display{Env: []string{"QT_QPA_PLATFORM=" + platform}, Bare: true}, nil
	}
	return nil, errors.New("the headed display needs a desktop, and neither DISPLAY nor WAYLAND_DISPLAY is set; use offscreen or xvfb")
}
