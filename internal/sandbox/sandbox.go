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

	"github.com/qtpw/qtpw/internal/keeper"
)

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
	root, err := os.MkdirTemp(tempDir(), "qtpw-")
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
	temp := filepath.Join(s.Root, "tmp")
	for _, dir := range []string{s.Home, temp} {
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
		"QT_FORCE_STDERR_LOGGING=1", // without a terminal, some builds of Qt log to the journal
		"PYTHONUNBUFFERED=1",
		"QSG_RENDER_LOOP=basic", // the threaded loop keeps a clock of its own, which cannot be advanced
	)
	if err := s.leadHome(temp); err != nil {
		return fmt.Errorf("making the app's home: %w", err)
	}
	s.keepWarm(settings.HomeAt == "")
	return errors.Join(s.setLocale(cmp.Or(settings.Locale, "en_US")), s.setTimeZone(settings.TimeZone))
}

// Remove deletes the desktop.
func (s *Sandbox) Remove() error {
	pruneCaches()
	defer forgetHomes()
	return keeper.RemoveAll(s.Root)
}
