package sandbox

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Env is a process's environment.
type Env map[string]string

// Set sets variables, each given as NAME=value.
func (e Env) Set(entries ...string) {
	for _, entry := range entries {
		name, value, _ := strings.Cut(entry, "=")
		e[canonical(name)] = value
	}
}

// Prepend puts an entry first in a variable that holds a list.
func (e Env) Prepend(name, entry, separator string) {
	if rest := e[name]; rest != "" {
		entry += separator + rest
	}
	e[name] = entry
}

// List returns the variables as NAME=value, sorted.
func (e Env) List() []string {
	list := make([]string, 0, len(e))
	for name, value := range e {
		list = append(list, name+"="+value)
	}
	slices.Sort(list)
	return list
}

// withheld matches the variables that lead to the user's session, or make an app look different on each desktop.
var withheld = []string{
	"DISPLAY", "XAUTHORITY", "WAYLAND_*", "ICEAUTHORITY", "SESSION_MANAGER", "DBUS_SESSION_*", "DBUS_STARTER_*",
	"AT_SPI_*", "SSH_AUTH_SOCK", "SSH_AGENT_PID", "GPG_AGENT_INFO", "GNUPGHOME", "GNOME_*", "KDE_FULL_SESSION",
	"KDE_SESSION_*", "KDEHOME", "DESKTOP_*", "XDG_CURRENT_DESKTOP", "XDG_SESSION_*", "XDG_ACTIVATION_TOKEN", "XDG_*_DIR",
	"TMP", "TEMP", "LC_*", "LANG", "LANGUAGE", "XMODIFIERS", "QT_IM_MODULE*", "QT_QPA_PLATFORM", "QT_QPA_PLATFORMTHEME",
	"QT_STYLE_OVERRIDE", "QT_*SCALE_FACTOR*", "QT_FONT_DPI", "QT_ENABLE_HIGHDPI_SCALING", "QT_DEVICE_PIXEL_RATIO",
	"QT_*ACCESSIBILITY*", "QTPW_*",
}

func inherited() Env {
	env := Env{}
	env.Set(os.Environ()...)
	delete(env, "") // Windows notes the working folder of each drive as "=C:=..."
	for name := range env {
		if slices.ContainsFunc(withheld, func(pattern string) bool {
			matched, _ := filepath.Match(pattern, name) // the patterns are well formed
			return matched
		}) {
			delete(env, name)
		}
	}
	return env
}
