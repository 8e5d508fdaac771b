package selector

import (
	"errors"
	"fmt"
	"go/ast"
	goparser "go/parser"
	"go/token"
	"go/types"
	"regexp"
	"strconv"
)

var (
	bareRef = regexp.MustCompile(`^\s*(?:\[ref=(e\d+)\]|(e\d+))\s*($|>>)`)
	goCall  = regexp.MustCompile(`^\s*(app\.)?[A-Z]\w*\(`)
)

// ParseAny reads a locator in any form that qtpw prints: as selector text, as Go, or as a ref such as e7.
func ParseAny(source string) (Selector, error) {
	if goCall.MatchString(source) {
		return ParseGo(source)
	}
	return Parse(bareRef.ReplaceAllString(source, "ref=$1$2 $3"))
}

// ParseGo reads what [Selector.Go] writes, with or without "app." before it. Failures suggest locators in that form.
func ParseGo(source string) (Selector, error) {
	if len(source) > MaxLength {
		return nil, fmt.Errorf("the locator is %d bytes long, and the limit is %d", len(source), MaxLength)
	}
	expression, err := goparser.ParseExpr(source)
	if err != nil {
		return nil, fmt.Errorf("bad locator: %w", err)
	}
	s, err := fromGo(expression)
	if err != nil {
		return nil, fmt.Errorf("bad locator: %w", err)
	}
	return s, s.Check()
}

// callIn takes a call apart. A receiver that is only a name, such as app, is nil.
func callIn(expression ast.Expr) (receiver ast.Expr, method string, args []ast.Expr) {
	call, ok := expression.(*ast.CallExpr)
	if !ok {
		return nil, "", nil
	}
	member, ok := call.Fun.(*ast.SelectorExpr)
	if !ok {
		return nil, types.ExprString(call.Fun), call.Args
	}
	if name := types.ExprString(member.X); name != "app" && name != "locator" {
		receiver = member.X
	}
	return receiver, member.Sel.Name, call.Args
}

func fromGo(expression ast.Expr) (s Selector, err error) {
	receiver, method, args := callIn(expression)
	if method == "" {
		return nil, fmt.Errorf("%s is not a call; start from app", types.ExprString(expression))
	}
	if receiver != nil {
		if s, err = fromGo(receiver); err != nil {
			return nil, err
		}
	}
	if method == "Filter" && len(args) == 1 {
		_, method, args = callIn(args[0])
	}
	if kind, nests := map[string]Kind{"Has": Has, "Or": Or}[method]; nests && len(args) == 1 {
		inner, err := fromGo(args[0])
		return s.Then(Part{Kind: kind, Inner: inner}), err
	}
	texts, numbers, err := literals(args)
	if err != nil {
		return nil, err
	}
	if method == "Locator" && len(texts) == 1 && numbers == nil {
		parts, err := Parse(texts[0])
		return s.Then(parts...), err
	}
	part, ok := partFromGo(method, texts, numbers)
	if !ok {
		return nil, fmt.Errorf("no locator has a method %s with these arguments", method)
	}
	return s.Then(part), nil
}

func literals(args []ast.Expr) (texts []string, numbers []int, _ error) {
	for _, arg := range args {
		if literal, ok := arg.(*ast.BasicLit); ok && literal.Kind == token.STRING {
			text, _ := strconv.Unquote(literal.Value) // the parser has checked it
			texts = append(texts, text)
		} else if n, err := strconv.Atoi(types.ExprString(arg)); err == nil {
			numbers = append(numbers, n)
		} else {
			return nil, nil, errors.New("an argument is neither a string nor a whole number")
		}
	}
	return texts, numbers, nil
}

func partFromGo(method string, texts []string, numbers []int) (_ Part, ok bool) {
	takes := func(t, n int) bool { return len(texts) == t && len(numbers) == n }
	switch method {
	case "First":
		return ByNumber(Nth, 0), takes(0, 0)
	case "Last":
		return ByNumber(Nth, -1), takes(0, 0)
	case "HasText":
		return ByText(HasText, texts...), takes(1, 0)
	}
	for kind, name := range goMethods {
		switch {
		case name != method:
		case kind == Nth || kind == Cell:
			return ByNumber(kind, numbers...), takes(0, map[Kind]int{Nth: 1, Cell: 2}[kind])
		case kind == Tray || kind == Parent || kind == Hidden:
			return Part{Kind: kind}, takes(0, 0)
		case len(texts) == 0 || numbers != nil:
		case kind == Role:
			return ByRole(texts[0], texts[1:]...), true
		case kind == ID || kind == Style:
			return Part{Kind: kind, Name: texts[0]}, takes(1, 0)
		default:
			return ByText(kind, texts...), takes(1, 0) || kind == Menu || kind == Item
		}
	}
	return Part{}, false
}
