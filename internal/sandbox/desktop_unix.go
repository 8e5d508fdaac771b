//go:build unix

package sandbox

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"
)

// Defaults holds the variables, as NAME=value, that undo what a private desktop sets and the user may not have.
func Defaults() []string {
	return []string{
		"XDG_CONFIG_HOME=", "XDG_CACHE_HOME=", "XDG_DATA_HOME=", "XDG_STATE_HOME=", "LANG=", "LANGUAGE=",
		"TZ=:/etc/localtime", "TMPDIR=" + os.TempDir(),
	}
}

func canonical(name string) string { return name }

// forgetHomes has nothing to do where a home holds all that belongs to it.
func forgetHomes() {}

func tempDir() string {
	// The path of a Unix socket ends at 108 bytes, and both qtpw and the app keep sockets in the sandbox.
	const longest = 32
	// In lists of paths, a colon, a semicolon or a space ends one.
	dir := os.TempDir()
	isASCII := utf8.RuneCountInString(dir) == len(dir) // Qt 6 reads the path of the screen's settings as Latin-1
	if len(dir) <= longest && filepath.IsAbs(dir) && !strings.ContainsAny(dir, ":; ") && isASCII {
		return dir
	}
	return "/tmp"
}

func (s *Sandbox) setTimeZone(name string) error {
	name = cmp.Or(name, "UTC")
	// The C library takes a zone that it does not know for UTC, without a word.
	if _, err := time.LoadLocation(name); err != nil || name == "Local" {
		return fmt.Errorf("%q is not a time zone of this machine, such as Europe/Berlin; the package tzdata has them", name)
	}
	s.Env["TZ"] = name
	return nil
}
