package display

import (
	"cmp"
	"os"
	"path/filepath"
)

// HasDesktop reports whether the headed display can work.
func HasDesktop() bool { return true }

// offscreenPlatform names no file, as Qt would end its path at the drive's colon: the agent sets the screen's size.
func offscreenPlatform(string) []string {
	fonts := cmp.Or(os.Getenv("QT_QPA_FONTDIR"), filepath.Join(os.Getenv("SystemRoot"), "Fonts")) // it finds none by itself
	return []string{"QT_QPA_PLATFORM=offscreen", "QT_QPA_FONTDIR=" + fonts}
}

func openHeaded() (*Display, error) { return &Display{Env: []string{"QT_QPA_PLATFORM=windows"}}, nil }
