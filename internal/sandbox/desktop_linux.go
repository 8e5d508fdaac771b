package sandbox

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// leadHome leads the app from the user's folders and session to its own.
func (s *Sandbox) leadHome(temp string) error {
	runtime := filepath.Join(s.Root, "run")
	s.Env.Set(
		"XDG_CONFIG_HOME="+filepath.Join(s.Home, ".config"),
		"XDG_CACHE_HOME="+filepath.Join(s.Home, ".cache"),
		"XDG_DATA_HOME="+filepath.Join(s.Home, ".local", "share"),
		"XDG_STATE_HOME="+filepath.Join(s.Home, ".local", "state"),
		"XDG_RUNTIME_DIR="+runtime,
		"TMPDIR="+temp,
		"DBUS_SESSION_BUS_ADDRESS=disabled:", // left unset, D-Bus would look for a bus or start one
	)
	return os.MkdirAll(runtime, 0o700)
}

func pythonUserBase() string {
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return filepath.Join(home, ".local")
}

const neutralLocale = "/usr/lib/locale/C.utf8"

var installedLocales = sync.OnceValue(func() []string {
	if archives, _ := filepath.Glob("/usr/lib/locale/*[_-]*"); len(archives) == 0 {
		return nil // spares a start the cost of asking
	}
	list, _ := exec.Command("locale", "-a").Output()
	return strings.Fields(string(list))
})

func (s *Sandbox) provideLocale(name string) error {
	if slices.Contains(installedLocales(), name+".utf8") {
		return nil
	}
	// Qt has its own data for each locale and reads only the name. But with a locale that is not installed, the C
	// library falls back to ASCII, and file names with it. So the neutral UTF-8 locale stands in.
	s.Env.Prepend("LOCPATH", s.Root, ":")
	return os.Symlink(neutralLocale, filepath.Join(s.Root, s.Env["LANG"]))
}
