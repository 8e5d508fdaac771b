// Package docs_test holds the manual to the product.
package docs_test

import (
	"fmt"
	"go/ast"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/testcache"
)

// surroundings declares what a block of Go in the manual may take for granted.
const surroundings = `package manual

import (
	"context"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/expect"
	"github.com/qtpw/qtpw/locator"
	"github.com/qtpw/qtpw/qt"
)

var (
	t      *testing.T
	ctx    context.Context
	app    *qt.App
	dialog qt.Locator
	path   string
	pid    int
)
`

// pages returns the text of each page, by its path.
func pages(t *testing.T) map[string]string {
	paths, err := filepath.Glob("*.md")
	require.NoError(t, err)
	texts := map[string]string{}
	for _, path := range append(paths, "../README.md") {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		texts[path] = strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	return texts
}

func compiledPackage(path string) (io.ReadCloser, error) {
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
}

func TestGoCodeCompiles(t *testing.T) {
	require.NoError(t, testcache.Defeat()) // this test does not link what it checks
	files := token.NewFileSet()
	config := types.Config{Importer: importer.ForCompiler(files, "gc", compiledPackage), Error: func(err error) {
		// A block may show a result, and do nothing with it.
		assert.Regexp(t, "(declared|imported) and not used", err.Error())
	}}
	blocks := 0
	for path, text := range pages(t) {
		for _, at := range regexp.MustCompile("(?ms)^```go\n(.*?)^```").FindAllStringSubmatchIndex(text, -1) {
			code := fmt.Sprintf("\n//line %s:%d\n%s", path, 1+strings.Count(text[:at[2]], "\n"), text[at[2]:at[3]])
			if !regexp.MustCompile(`(?m)^(func|type) `).MatchString(code) {
				code = "func _() {" + code + "}"
			}
			if !strings.Contains(code, "\npackage ") {
				code = surroundings + code
			}
			file, err := parser.ParseFile(files, "", code, 0)
			require.NoError(t, err)
			_, _ = config.Check("manual", files, []*ast.File{file}, nil) // Error has seen each
			blocks++
		}
	}
	assert.Greater(t, blocks, 20)
}

func TestLinksLeadSomewhere(t *testing.T) {
	texts := pages(t)
	for path, text := range texts {
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(text, -1) {
			target := path
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			content, err := os.ReadFile(target)
			if link[2] == "" {
				assert.NotErrorIs(t, err, os.ErrNotExist, "%s links to %s", path, link[1])
				continue
			}
			heading := regexp.MustCompile(`(?im)^#+ \W*` + strings.ReplaceAll(regexp.QuoteMeta(link[2]), "-", `\W+`) + `\W*$`)
			assert.True(t, heading.Match(content), "%s links to %s#%s", path, link[1], link[2])
		}
	}
}

func TestArchitectureNamesEveryInternalPackage(t *testing.T) {
	folders, err := os.ReadDir("../internal")
	require.NoError(t, err)
	text := pages(t)["architecture.md"]
	for _, folder := range folders {
		assert.True(t, regexp.MustCompile("`(internal/)?"+folder.Name()+"`").MatchString(text), "internal/%s is missing", folder.Name())
	}
}
