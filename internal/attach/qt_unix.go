//go:build unix

package attach

import (
	"path/filepath"
	"regexp"
	"strings"
)

// A library that a Python wheel has renamed, such as libQt5Core-39545cc7.so, does not match: the agent would not bind
// to it, and would bring a second Qt in.
var qtLibrary = regexp.MustCompile(`^libQt(\d?)(Core|Gui)\.so`)

// moduleOf returns the module and the major version of Qt that a library's name tells.
func moduleOf(name string) (module, major string) {
	if match := qtLibrary.FindStringSubmatch(name); match != nil {
		return match[2], match[1]
	}
	return "", ""
}

func versionOf(library string) string {
	_, version, _ := strings.Cut(filepath.Base(library), ".so.")
	return version
}
