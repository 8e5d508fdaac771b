// Package shell writes the commands that qtpw suggests, so that they can be pasted.
package shell

import (
	"path/filepath"
	"regexp"
	"strings"
)

var plainWord = regexp.MustCompile(`^[\pL\pN_./:-]+$`)

// Path returns a path as one word of a command. It has forward slashes, which need no quotes in any shell.
func Path(path string) string {
	if path = filepath.ToSlash(path); plainWord.MatchString(path) {
		return path
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
