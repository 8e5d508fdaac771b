package sandbox

import (
	"fmt"
	"io/fs"
	"time"
	_ "time/tzdata" // Windows has no zones by these names
	"unsafe"

	"golang.org/x/sys/windows"
	"golang.org/x/sys/windows/registry"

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
	if own, _ := os.UserHomeDir(); !strings.EqualFold(filepath.Clean(own), s.Home) {
		s.Env["QTPW_AGENT_HOME"] = s.Home // the agent redirects what no variable can
	}
	return errors.Join(os.MkdirAll(roaming, 0o700), os.MkdirAll(local, 0o700))
}

// privateKeys has a key for each home, named as its path, which the agent shows to Qt as HKEY_CURRENT_USER.
const privateKeys = `Software\qtpw`

// forgetHomes deletes the keys of the homes that are gone, also those of a run that was killed.
func forgetHomes() {
	homes, err := registry.OpenKey(registry.CURRENT_USER, privateKeys, registry.ALL_ACCESS)
	if err != nil {
		return
	}
	defer func() { _ = homes.Close() }()
	names, _ := homes.ReadSubKeyNames(0)
	for _, home := range names {
		if _, err := os.Stat(home); errors.Is(err, fs.ErrNotExist) {
			// Fails where another test was first.
			_, _, _ = deleteTree.Call(uintptr(homes), uintptr(unsafe.Pointer(windows.StringToUTF16Ptr(home))))
		}
	}
}

var deleteTree = windows.NewLazySystemDLL("advapi32.dll").NewProc("RegDeleteTreeW")

func pythonUserBase() string {
	roaming, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(roaming, "Python")
}

// provideLocale has nothing to do: the agent makes LANG the default of QLocale.
func (*Sandbox) provideLocale(string) error { return nil }

// setTimeZone takes only a zone whose clocks agree with the machine's all year, as Windows gives every program that one.
func (*Sandbox) setTimeZone(name string) error {
	if name == "" {
		return nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil || name == "Local" {
		return fmt.Errorf("%q is not a time zone that Go knows, such as Europe/Berlin", name)
	}
	for days := range 366 {
		day := time.Now().AddDate(0, 0, days)
		if day.Format("-0700") != day.In(zone).Format("-0700") {
			return fmt.Errorf("on Windows every program has the machine's time zone, and that is not %s; set it with tzutil", name)
		}
	}
	return nil
}
