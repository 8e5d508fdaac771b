package results

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
)

const maxNameBytes = 100

var (
	plainName  = regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_/-]*$`)
	unportable = regexp.MustCompile(`[^\pL\pM\pN_-]+`)
)

// FileName turns the name of a test into one that every file system and shell takes. A subtest's slash becomes a dot.
// Where more than that has to go, a hash keeps different names apart.
func FileName(name string) string {
	if len(name) <= maxNameBytes && plainName.MatchString(name) && !strings.HasSuffix(name, "/") {
		return strings.ReplaceAll(name, "/", ".")
	}
	safe := unportable.ReplaceAllString(name, "_")
	safe = strings.ToValidUTF8(safe[:min(len(safe), maxNameBytes)], "")
	return fmt.Sprintf("%s-%.4x", cmp.Or(strings.TrimLeft(safe, "-"), "_"), sha256.Sum256([]byte(name)))
}
