package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/language"
)

const neutralLocale = "/usr/lib/locale/C.utf8"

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
	bare, _, _ := strings.Cut(name, ".") // the encoding is always UTF-8
	tag, err := language.Raw.Parse(bare)
	if err != nil {
		return fmt.Errorf("%q is not the name of a locale, such as de_DE or ja", name)
	}
	name = strings.ReplaceAll(tag.String(), "-", "_")
	s.Env["LANG"] = name + ".UTF-8"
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
