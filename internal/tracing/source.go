package tracing

import (
	"go/ast"
	"go/parser"
	"go/token"
	"hash/maphash"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/trace"
)

const maxRememberedTexts = 1 << 12

// sources collects the functions in which steps ran.
//
// A password that the test did not get as far as typing is not known to be one. So a string stays in the source only
// if a step has shown it already, or if it goes straight to a call that takes no passwords.
type sources struct {
	lines map[string]map[int]bool // by file
	shown map[uint64]bool         // the strings in the steps' titles, quoted; as hashes, which keep no title alive
	seed  maphash.Seed
}

var (
	quoted   = regexp.MustCompile(`"(?:\\.|[^"\\])*"`)
	harmless = regexp.MustCompile(`^(GetBy\w+|Locator|HasText|Window|Menu|Item|Row|Column|Holding|Press|Select|Property|Spy|` +
		`ToHave(Texts?|Title|Screenshot)|ToContainText|ToMatchSnapshot|Step|Run|Launch|Preview|Locale|TimeZone|(Log|Error|Fatal|Skip)f)$`)
)

func (s *sources) add(entry trace.Step) {
	if s.lines == nil {
		s.lines, s.shown, s.seed = map[string]map[int]bool{}, map[uint64]bool{}, maphash.MakeSeed()
	}
	if s.lines[entry.File] == nil {
		s.lines[entry.File] = map[int]bool{}
	}
	s.lines[entry.File][entry.Line] = true
	if len(s.shown) < maxRememberedTexts && len(entry.Title) < 1<<10 {
		for _, text := range quoted.FindAllString(entry.Title, -1) {
			s.shown[maphash.String(s.seed, text)] = true
		}
	}
}

// read returns the functions of the files that can be read.
func (s *sources) read(scrub func(string) string) []trace.Source {
	var all []trace.Source
	for name, lines := range s.lines {
		path := name
		if !filepath.IsAbs(name) { // with -trimpath, a file's name starts with its package
			path = filepath.Join(startDir, strings.TrimPrefix(name, testedPackage()+"/"))
		}
		text, err := os.ReadFile(path)
		if err != nil {
			continue
		}
		files := token.NewFileSet()
		// Raw strings lose their carriage returns in the parser, which would put their ends in the wrong place.
		code := strings.ReplaceAll(string(text), "\r", "")
		parsed, err := parser.ParseFile(files, name, code, parser.SkipObjectResolution)
		if err != nil {
			continue
		}
		file := files.File(parsed.FileStart)
		for _, declaration := range parsed.Decls {
			first, last := file.Line(declaration.Pos()), file.Line(declaration.End())
			for line := first; line <= last; line++ {
				if lines[line] {
					all = append(all, trace.Source{File: name, Line: first, Text: s.redacted(code, file, declaration, scrub)})
					break
				}
			}
		}
	}
	slices.SortStableFunc(all, func(a, b trace.Source) int { return strings.Compare(a.File, b.File) })
	return all
}

func (s *sources) redacted(code string, file *token.File, declaration ast.Decl, scrub func(string) string) string {
	var out strings.Builder
	copied := file.Offset(declaration.Pos())
	ast.PreorderStack(declaration, nil, func(node ast.Node, above []ast.Node) bool {
		literal, ok := node.(*ast.BasicLit)
		if !ok || literal.Kind != token.STRING {
			return true
		}
		value, _ := strconv.Unquote(literal.Value) // the parser has checked it
		public := value == "" || s.shown[maphash.String(s.seed, strconv.Quote(value))] || isHarmless(above[len(above)-1], literal)
		if !public || scrub(value) != value {
			out.WriteString(code[copied:file.Offset(literal.Pos())])
			out.WriteString(strconv.Quote(step.Hidden) + strings.Repeat("\n", strings.Count(literal.Value, "\n")))
			copied = file.Offset(literal.End())
		}
		return true
	})
	out.WriteString(code[copied:file.Offset(declaration.End())])
	return scrub(out.String())
}

func isHarmless(parent ast.Node, literal ast.Expr) bool {
	call, ok := parent.(*ast.CallExpr)
	if !ok {
		return false
	}
	method, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return false
	}
	namesSomething := method.Sel.Name == "Env" || strings.HasSuffix(method.Sel.Name, "Property")
	return harmless.MatchString(method.Sel.Name) || namesSomething && call.Args[0] == literal
}
