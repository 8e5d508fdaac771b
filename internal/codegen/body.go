package codegen

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/qtpw/qtpw/internal/step"
)

const module = "github.com/qtpw/qtpw/"

var importPaths = map[string]string{
	"filepath": "path/filepath", "image": "image", "os": "os", "regexp": "regexp", "time": "time",
	"qt": module + "qt", "locator": module + "locator", "expect": module + "expect",
}

// body is a test function's statements. It takes them as Go, which is how a trace keeps them, and names what they share.
type body struct {
	launch       string
	passwords    []string // statements that read them
	environment  []string // what those read, as NAME=value
	lastPassword string   // its variable
	statements   []statement
	imports      map[string]bool
	variables    map[string]string // by the expression that each stands for
	taken        map[string]bool
	uses         map[string]int // of each window's locator
}

type statement struct {
	code         string
	windows      []span // calls that find a dialog or a window
	password     span   // where one would stand
	lastArgument string
	asserts      bool
}

// span is a part of a statement, and the words after which a variable for it is named.
type span struct {
	start, end int
	text, noun string
}

func newBody() *body {
	return &body{
		imports:   map[string]bool{"testing": true},
		variables: map[string]string{}, taken: map[string]bool{}, uses: map[string]int{},
	}
}

func (b *body) start(code string) error {
	b.launch = code
	_, err := b.parse(code)
	return err
}

func (b *body) add(code, password string) error {
	s, err := b.parse(code)
	for _, window := range s.windows {
		b.uses[code[window.start:window.end]]++
	}
	at, hides := s.password, strings.Contains(s.lastArgument, step.Hidden)
	if s.lastArgument == step.Hidden || hides && password != "" {
		b.lastPassword = b.password(code[:at.start], at, password)
	}
	// Where the app shows a password within a text, and nothing tells which, it is the one entered last.
	if hides && b.lastPassword != "" {
		s.code = code[:at.start] + spliced(s.lastArgument, b.lastPassword) + code[at.end:]
	}
	b.statements = append(b.statements, s)
	return err
}

func (b *body) comment(text string) { b.statements = append(b.statements, statement{code: text}) }

func (b *body) parse(code string) (statement, error) {
	s := statement{code: code, asserts: strings.HasPrefix(code, "qt.Expect(")}
	files := token.NewFileSet()
	root, err := parser.ParseExprFrom(files, "", code, 0)
	if err != nil {
		return s, fmt.Errorf("a step is not Go: %s: %w", code, err)
	}
	spanOf := func(node ast.Node, text, noun string) span {
		return span{files.Position(node.Pos()).Offset, files.Position(node.End()).Offset, text, noun}
	}
	var lastText string // of the locator
	ast.Inspect(root, func(node ast.Node) bool {
		if member, ok := node.(*ast.SelectorExpr); ok && importPaths[nameOf(member.X)] != "" {
			b.imports[importPaths[nameOf(member.X)]] = true
		}
		if call, ok := node.(*ast.CallExpr); ok && call != root && len(call.Args) > 0 {
			text := textOf(call.Args[len(call.Args)-1])
			if lastText == "" && (methodOf(call) != "GetByRole" || len(call.Args) > 1) {
				lastText = text
			}
			if noun := windowNoun(call); noun != "" {
				s.windows = append(s.windows, spanOf(call, text, noun))
			}
		}
		return true
	})
	if call, ok := root.(*ast.CallExpr); ok && len(call.Args) > 0 {
		last := call.Args[len(call.Args)-1]
		// Dots that are written as escapes are just dots.
		if at := spanOf(last, lastText, "Password"); strings.Contains(code[at.start:at.end], step.Hidden) {
			s.password, s.lastArgument = at, textOf(last)
		}
	}
	return s, nil
}

func nameOf(node ast.Expr) string {
	if name, ok := node.(*ast.Ident); ok {
		return name.Name
	}
	return ""
}

func textOf(node ast.Expr) (text string) {
	if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
		text, _ = strconv.Unquote(literal.Value)
	}
	return text
}

func methodOf(call *ast.CallExpr) string {
	if member, ok := call.Fun.(*ast.SelectorExpr); ok {
		return member.Sel.Name
	}
	return ""
}

// windowNoun returns "" for a call that does not find a dialog or a window of the app.
func windowNoun(call *ast.CallExpr) string {
	if member, ok := call.Fun.(*ast.SelectorExpr); !ok || nameOf(member.X) != "app" {
		return ""
	}
	switch method, role := methodOf(call), textOf(call.Args[0]); {
	case method == "GetByRole" && role == "dialog":
		return "Dialog"
	case method == "Window" || method == "GetByRole" && role == "window":
		return "Window"
	}
	return ""
}

// String returns the statements in paragraphs: a new one after assertions, and where a dialog is first used.
func (b *body) String() string {
	var steps strings.Builder
	for i, s := range b.statements {
		declarations, code := b.name(s)
		if i == 0 || declarations != "" || b.statements[i-1].asserts && !s.asserts {
			steps.WriteString("\n")
		}
		steps.WriteString(declarations + code + "\n")
	}
	launch := b.launch + "\n"
	if slices.ContainsFunc(b.statements, func(s statement) bool { return !strings.HasPrefix(s.code, "//") }) {
		launch = "app := " + launch
	}
	return strings.Join(b.passwords, "") + launch + steps.String()
}

// name returns a statement with variables in it, and the declarations of those that are new.
func (b *body) name(s statement) (declarations, code string) {
	code = s.code
	slices.SortFunc(s.windows, func(a, b span) int { return b.start - a.start })
	for _, at := range s.windows {
		locator := code[at.start:at.end]
		if b.uses[locator] < 2 {
			continue
		}
		if b.variables[locator] == "" {
			b.variables[locator] = claim(b.taken, variable(at.text, at.noun))
			declarations += b.variables[locator] + " := " + locator + "\n"
		}
		code = code[:at.start] + b.variables[locator] + code[at.end:]
	}
	return declarations, code
}

// password returns the variable for what a call enters. The test stops where that is not set, and tries no empty one.
func (b *body) password(call string, at span, value string) string {
	field := strings.TrimRight(strings.TrimPrefix(call[:strings.LastIndex(call, ".")], "qt.Expect("), ")")
	key := "password " + cmp.Or(value, field)
	if b.variables[key] == "" {
		name := claim(b.taken, variable(at.text, at.noun))
		inEnvironment := claim(b.taken, environmentName(name))
		b.variables[key], b.imports["os"] = name, true
		b.environment = append(b.environment, inEnvironment+"="+value)
		b.passwords = append(b.passwords,
			fmt.Sprintf("%s := os.Getenv(%q)\nif %[1]s == \"\" {\nt.Fatal(\"set %[2]s to the password\")\n}\n", name, inEnvironment))
	}
	b.variables["password "+field] = b.variables[key]
	return b.variables[key]
}

// spliced returns the expression for a text with a variable wherever a password was hidden.
func spliced(text, variable string) string {
	var terms []string
	for piece := range strings.SplitSeq(text, step.Hidden) {
		if piece != "" {
			terms = append(terms, step.Literal(piece))
		}
		terms = append(terms, variable)
	}
	return strings.Join(terms[:len(terms)-1], " + ")
}

func (b *body) importDeclaration() string {
	var standard, ours string
	for _, path := range slices.Sorted(maps.Keys(b.imports)) {
		if strings.HasPrefix(path, module) {
			ours += strconv.Quote(path) + "\n"
		} else {
			standard += strconv.Quote(path) + "\n"
		}
	}
	return "import (\n" + standard + "\n" + ours + ")\n"
}
