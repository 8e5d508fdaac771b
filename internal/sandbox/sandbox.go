// Package sandbox is an app's private desktop: its own home, temp folder and locale, and no route to the user's
// session. It keeps tests from disturbing the user and one another; it does not confine a hostile program.
package sandbox

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/qtpw/qtpw/internal/keeper"
)

// The path of a Unix socket ends at 108 bytes, and both qtpw and the app keep sockets in the sandbox.
const maxTempDir = 32

// Settings describes a private desktop. The zero value has an empty home, English and UTC.
type Settings struct {
	Home     fs.FS  // copied into the home
	HomeAt   string // a folder to use as the home, which is left in place
	Locale   string
	TimeZone string
}

// Sandbox is a private desktop.
type Sandbox struct {
	Root string // holds all of it, but for a home of the user's choice
	Home string
	Env  Env
}

// New makes the folder for a private desktop, which Furnish then fills.
func New() (*Sandbox, error) {
	parent := os.TempDir()
	// In lists of paths, a colon, a semicolon or a space ends one.
	if len(parent) > maxTempDir || !filepath.IsAbs(parent) || strings.ContainsAny(parent, ":; ") {
		parent = "/tmp"
	}
	root, err := os.MkdirTemp(parent, "qtpw-")
	if err != nil {
		return nil, fmt.Errorf("making the app's private folder: %w", err)
	}
	return &Sandbox{Root: root}, nil
}

// Furnish makes the desktop's folders and its environment.
func (s *Sandbox) Furnish(settings Settings) error {
	if settings.Home != nil && settings.HomeAt != "" {
		return errors.New("give Home or HomeAt, not both: Home fills a private folder, and HomeAt uses yours as it is")
	}
	var err error
	if s.Home, err = filepath.Abs(cmp.Or(settings.HomeAt, filepath.Join(s.Root, "home"))); err != nil {
		return err
	}
	temp, runtime := filepath.Join(s.Root, "tmp"), filepath.Join(s.Root, "run")
	for _, dir := range []string{s.Home, temp, runtime} {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return fmt.Errorf("making the app's home: %w", err)
		}
	}
	if settings.Home != nil {
		if err := os.CopyFS(s.Home, settings.Home); err != nil {
			return fmt.Errorf("filling the app's home: %w", err)
		}
	}
	s.Env = inherited()
	s.Env.Set(
		"HOME="+s.Home,
		"XDG_CONFIG_HOME="+filepath.Join(s.Home, ".config"),
		"XDG_CACHE_HOME="+filepath.Join(s.Home, ".cache"),
		"XDG_DATA_HOME="+filepath.Join(s.Home, ".local", "share"),
		"XDG_STATE_HOME="+filepath.Join(s.Home, ".local", "state"),
		"XDG_RUNTIME_DIR="+runtime,
		"TMPDIR="+temp,
		"DBUS_SESSION_BUS_ADDRESS=disabled:", // left unset, D-Bus would look for a bus or start one
		"QT_FORCE_STDERR_LOGGING=1",          // without a terminal, some builds of Qt log to the journal
		"PYTHONUNBUFFERED=1",
		"QSG_RENDER_LOOP=basic", // the threaded loop keeps a clock of its own, which cannot be advanced
	)
	s.keepWarm(settings.HomeAt == "")
	return errors.Join(s.setLocale(cmp.Or(settings.Locale, "en_US")), s.setTimeZone(cmp.Or(settings.TimeZone, "UTC")))
}

// Remove deletes the desktop.
func (s *Sandbox) Remove() error {
	pruneCaches()
	return keeper.RemoveAll(s.Root)
}
