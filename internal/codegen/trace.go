package codegen

import (
	"errors"
	"go/ast"
	"go/parser"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/trace"
)

// FromTrace returns the test that does again what a trace shows. A step that cannot be repeated from what the trace
// keeps, such as one with a very long text, becomes a comment.
func FromTrace(recorded *trace.Trace) (*Test, error) {
	test := &Test{Name: recorded.Test}
	for _, fact := range recorded.Environment {
		switch fact.Name {
		case "program":
			test.Launch.Program = fact.Value
		case "arguments":
			test.Launch.Args = unquoteAll(fact.Value)
		}
	}
	if test.Launch.Program == "" {
		return nil, errors.New("the trace does not say which program ran, as its test did not launch one")
	}
	var attempted []string // in the block that is being retried
	for _, s := range recorded.Steps {
		if !s.Retried {
			attempted = nil
		}
		switch {
		case s.Retried && (s.Failure != "" || slices.Contains(attempted, s.Title)):
		case s.Group || !isStep(s.Title):
			test.entries = append(test.entries, entry{code: "// " + strings.Map(printable, s.Title)})
		default:
			test.entries = append(test.entries, entry{code: s.Title})
			if s.Retried {
				attempted = append(attempted, s.Title)
			}
		}
	}
	return test, nil
}

func printable(r rune) rune {
	if strconv.IsPrint(r) {
		return r
	}
	return ' '
}

func unquoteAll(text string) (list []string) {
	for {
		quoted, err := strconv.QuotedPrefix(text)
		if err != nil {
			return list
		}
		word, _ := strconv.Unquote(quoted)
		list, text = append(list, word), strings.TrimPrefix(text[len(quoted):], " ")
	}
}

// stepWords are all the names that a printed step starts an expression with.
var stepWords = []string{"app", "qt", "locator", "expect", "image", "regexp", "time", "true", "false", "nil", "any", "string"}

// isStep reports whether a title is a call that names nothing but what steps do, since a trace may come from anywhere.
// A spy's steps name a spy of that one run.
func isStep(title string) bool {
	root, err := parser.ParseExpr(title)
	_, ok := root.(*ast.CallExpr)
	ok = ok && err == nil && (strings.HasPrefix(title, "app.") || strings.HasPrefix(title, "qt.Expect(")) && strings.HasSuffix(title, ")") &&
		!strings.HasPrefix(title, "app.Spy") && !strings.HasPrefix(title, "app.Eventually")
	var check func(ast.Node) bool
	check = func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.SelectorExpr:
			ast.Inspect(n.X, check)
			return false
		case *ast.Ident:
			ok = ok && slices.Contains(stepWords, n.Name)
		case *ast.FuncLit:
			ok = false
		}
		return ok
	}
	if ok {
		ast.Inspect(root, check)
	}
	return ok
}
