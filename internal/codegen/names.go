package codegen

import (
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// neighbours is what the other files of a folder mean for a new test.
type neighbours struct {
	packageName string
	functions   map[string]bool
}

func survey(path string) neighbours {
	folder, _ := filepath.Abs(filepath.Dir(path))
	n := neighbours{packageName: strings.ToLower(strings.Join(words(filepath.Base(folder)), "")), functions: map[string]bool{"TestMain": true}}
	if !token.IsIdentifier(n.packageName) {
		n.packageName = "app" + n.packageName
	}
	others, _ := build.ImportDir(folder, 0) // it lists what it could read, also of a folder that is new or does not compile
	if others.Name != "" {
		n.packageName = others.Name
	}
	if len(others.XTestGoFiles) > 0 {
		n.packageName += "_test"
	}
	for _, name := range slices.Concat(others.TestGoFiles, others.XTestGoFiles) {
		if file, _ := parser.ParseFile(token.NewFileSet(), filepath.Join(folder, name), nil, parser.SkipObjectResolution); file != nil && name != filepath.Base(path) {
			for _, declaration := range file.Decls {
				if function, ok := declaration.(*ast.FuncDecl); ok {
					n.functions[function.Name.Name] = true
				}
			}
		}
	}
	return n
}

func (n neighbours) freeTestName(name string) string {
	name = exported(name)
	if rest, found := strings.CutPrefix(name, "Test"); found && rest == exported(rest) {
		name = rest
	}
	if name == "" || unicode.IsLower([]rune(name)[0]) { // a letter with no capital, such as ß
		name = "App" + name
	}
	return claim(n.functions, "Test"+name)
}

// claim takes a name, with a number after it if it is taken.
func claim(taken map[string]bool, name string) string {
	free := name
	for n := 2; taken[free]; n++ {
		free = name + strconv.Itoa(n)
	}
	taken[free] = true
	return free
}

func words(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// exported turns "sign in" into "SignIn".
func exported(text string) (name string) {
	for _, word := range words(text) {
		letters := []rune(word)
		name += string(unicode.ToUpper(letters[0])) + string(letters[1:])
	}
	return name
}

// variable turns "Sign In" and "Dialog" into "signInDialog".
func variable(text, noun string) string {
	const mostWords = 3
	list := words(text)
	list = list[:min(len(list), mostWords)]
	if len(list) == 0 || !unicode.IsLetter([]rune(list[0])[0]) {
		return strings.ToLower(noun)
	}
	name := strings.ToLower(list[0]) + exported(strings.Join(list[1:], " "))
	if strings.Contains(strings.ToLower(name), strings.ToLower(noun)) {
		return name
	}
	return name + noun
}

// environmentName turns "newPassword" into "APP_NEW_PASSWORD", in the letters that any shell takes.
func environmentName(variable string) string {
	name := "APP_"
	for _, r := range variable {
		if 'A' <= r && r <= 'Z' && !strings.HasSuffix(name, "_") {
			name += "_"
		}
		if r <= unicode.MaxASCII {
			name += string(unicode.ToUpper(r))
		}
	}
	return name
}
