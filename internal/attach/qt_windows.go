package attach

import (
	"strconv"

	"github.com/qtpw/qtpw/internal/pedeps"
)

// moduleOf returns the module and the major version of Qt that a library's name tells.
func moduleOf(name string) (module, major string) {
	qt, _ := pedeps.ParseQt(name)
	return qt.Module, strconv.Itoa(qt.Major)
}

func versionOf(library string) string { return pedeps.Version(library) }
