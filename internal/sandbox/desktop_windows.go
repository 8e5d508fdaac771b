package sandbox

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
)

// Defaults holds the variables, as NAME=value, that undo what a private desktop sets and the user may not have.
func Defaults() []string { return []string{"LANG=", "LANGUAGE="} }

// canonical makes one variable of Path and PATH.
func canonical(name string) string { return strings.ToUpper(name) }

func tempDir() string { return os.TempDir() }

// leadHome leads the app from the user's folders to its own.
func (s *Sandbox) leadHome(temp string) error {
	drive := filepath.VolumeName(s.Home)
	roaming, local := filepath.Join(s.Home, "AppData", "Roaming"), filepath.Join(s.Home, "AppData", "Local")
	s.Env.Set("USERPROFILE="+s.Home, "HOMEDRIVE="+drive, "HOMEPATH="+s.Home[len(drive):],
		"APPDATA="+roaming, "LOCALAPPDATA="+local, "TEMP="+temp, "TMP="+temp)
	s.tellAgentOfHome()
	return errors.Join(os.MkdirAll(roaming, 0o700), os.MkdirAll(local, 0o700))
}

func pythonUserBase() string {
	roaming, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(roaming, "Python")
}

// provideLocale has nothing to do: the agent makes LANG the default of QLocale.
func (*Sandbox) provideLocale(string) error { return nil }

func (*Sandbox) setTimeZone(name string) error {
	if name != "" {
		return errors.New("on Windows every program has the machine's time zone, so TimeZone cannot work; set the zone with tzutil")
	}
	return nil
}
