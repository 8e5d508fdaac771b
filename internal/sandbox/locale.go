package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"
)

const neutralLocale = "/usr/lib/locale/C.utf8"

var localeName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i)([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?(?:\.utf-?8)?$`)
})

var installedLocales = sync.OnceValue(func() []string {
	if archives, _ := filepath.Glob("/usr/lib/locale/*[_-]*"); len(archives) == 0 {
		return nil // spares a start the cost of asking
	}
	list, _ := exec.Command("locale", "-a").Output()
	return strings.Fields(string(list))
})

func (s *Sandbox) setLocale(name string) error {
	if name == "C" {
		s.Env["LANG"] = "C.UTF-8"
		return nil
	}
	parts := localeName().FindStringSubmatch(name)
	if parts == nil {
		return fmt.Errorf("%q is not the name of a locale, such as de_DE or ja", name)
	}
	name = strings.Join(slices.DeleteFunc([]string{strings.ToLower(parts[1]), parts[2], strings.ToUpper(parts[3])},
		func(part string) bool { return part == "" }), "_")
	s.Env.Set("LANG="+name+".UTF-8", "LANGUAGE="+name)
	if slices.Contains(installedLocales(), name+".utf8") {
		return nil
	}
	// Qt has its own data for each locale and reads only the name. But with a locale that is not installed, the C
	// library falls back to ASCII, and file names with it. So the neutral UTF-8 locale stands in.
	s.Env.Prepend("LOCPATH", s.Root, ":")
	return os.Symlink(neutralLocale, filepath.Join(s.Root, s.Env["LANG"]))
}

func (s *Sandbox) setTimeZone(name string) error {
	// The C library takes a zone that it does not know for UTC, without a word.
	if _, err := time.LoadLocation(name); err != nil || name == "Local" {
		return fmt.Errorf("%q is not a time zone of this machine, such as Europe/Berlin; the package tzdata has them", name)
	}
	s.Env["TZ"] = name
	return nil
}
