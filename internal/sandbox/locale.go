package sandbox

import (
	"fmt"
	"strings"

	"golang.org/x/text/language"
)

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
	return s.provideLocale(name)
}
