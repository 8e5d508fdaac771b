package codegen_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/format"
	"go/parser"
	"go/token"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/qtpw/qtpw/internal/codegen"
	"github.com/qtpw/qtpw/internal/display"
	"github.com/qtpw/qtpw/internal/launch"
	"github.com/qtpw/qtpw/internal/selector"
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

func Example() {
	dialog := selector.Selector{selector.ByRole("dialog", "Sign In")}
	test := codegen.Test{Launch: launch.Spec{Program: "mail", Args: []string{"--demo"}}}
	test.Add(
		step.Step{Verb: verb.Click, Selector: selector.Selector{selector.ByText(selector.Menu, "Account", "Sign In")}},
		step.Step{Verb: verb.Fill, Selector: dialog.Then(selector.ByText(selector.Label, "Password")), Args: []any{step.Hidden}},
		step.Step{Verb: verb.Click, Selector: dialog.Then(selector.ByRole("button", "OK")), At: &image.Point{X: 1, Y: 2}},
		step.Step{Verb: verb.ToBeHidden, Selector: dialog},
	)
	source, _ := test.Source("mail/sign_in_test.go")
	fmt.Print(string(source))
	// Output:
	// package mail
	//
	// import (
	// 	"os"
	// 	"testing"
	//
	// 	"github.com/qtpw/qtpw/locator"
	// 	"github.com/qtpw/qtpw/qt"
	// )
	//
	// // TestSignIn is a draft that qtpw recorded. Review its locators, and assert what matters.
	// func TestSignIn(t *testing.T) {
	// 	password := os.Getenv("APP_PASSWORD")
	// 	if password == "" {
	// 		t.Fatal("set APP_PASSWORD to the password")
	// 	}
	// 	app := qt.Launch(t, "mail", qt.Args("--demo"))
	//
	// 	app.Menu("Account", "Sign In").Click()
	//
	// 	signInDialog := app.GetByRole("dialog", "Sign In")
	// 	signInDialog.GetByLabel("Password").Fill(password)
	// 	signInDialog.GetByRole("button", "OK").Click(locator.At(1, 2))
	// 	qt.Expect(signInDialog).ToBeHidden()
	// }
}

func sourceOf(t require.TestingT, test codegen.Test, path string) string {
	source, err := test.Source(path)
	require.NoError(t, err)
	return string(source)
}

func TestAnyTextSurvives(t *testing.T) {
	t.Parallel()
	pieces := rapid.SampledFrom([]string{
		`"`, "`", "\n", "\r\n", "*/", "/*", "//", `\`, "😀", "\x00", "\ufeff", "\u202e", "%s", "\t", " ", "type", "os.Exit(1)",
		`app.GetByRole("dialog")`, "ß", "7", "e\u0301",
	})
	texts := rapid.Map(rapid.SliceOf(rapid.OneOf(pieces, rapid.String())), func(list []string) string { return strings.Join(list, "") })
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		text := func(label string) string { return texts.Draw(t, label) }
		arg, title, label, typed, yaml := text("arg"), text("title"), text("label"), text("typed")+"!", text("yaml")
		dialog := selector.Selector{selector.ByRole("dialog", title)}
		test := codegen.Test{Name: text("name"), Launch: launch.Spec{Program: "app", Args: []string{"/" + arg}}}
		test.Add(
			step.Step{Verb: verb.Fill, Selector: dialog.Then(selector.ByText(selector.Label, label)), Args: []any{typed}},
			step.Step{Verb: verb.ToMatchSnapshot, Selector: dialog, Args: []any{yaml}},
		)
		source := sourceOf(t, test, filepath.Join(folder, "a_test.go"))

		formatted, err := format.Source([]byte(source))
		require.NoError(t, err)
		require.Equal(t, source, string(formatted))
		file, err := parser.ParseFile(token.NewFileSet(), "", source, 0)
		require.NoError(t, err)
		require.Len(t, file.Imports, 2)
		require.Len(t, file.Decls, 2)
		var found []string
		for node := range ast.Preorder(file.Decls[1]) {
			if literal, ok := node.(*ast.BasicLit); ok {
				value, err := strconv.Unquote(literal.Value)
				require.NoError(t, err)
				found = append(found, value)
			}
		}
		require.Len(t, found, 7)
		require.Equal(t, []string{"app", "/" + arg, "dialog", title, label, typed}, found[:6])
		require.Contains(t, []string{yaml, "\n" + yaml}, found[6])
	})
}

func TestLaunchLine(t *testing.T) {
	project := t.TempDir()
	t.Chdir(project)
	for _, name := range []string{"go.mod", "notes.txt"} {
		require.NoError(t, os.WriteFile(name, nil, 0o600))
	}
	for want, spec := range map[string]launch.Spec{
		`qt.Launch(t, "../build/mail")`:                                    {Program: "./build/mail"},
		`qt.Launch(t, "../build/post")`:                                    {Program: filepath.Join(project, "build/post")},
		`qt.Launch(t, "/opt/mail")`:                                        {Program: "/opt/mail", Display: display.Settings{Kind: display.Headed}},
		`qt.Launch(t, "edit", qt.Args("--open=notes.txt"), qt.Dir(".."))`:  {Program: "edit", Args: []string{"--open=notes.txt"}},
		`qt.Launch(t, "edit", qt.Env("A", "b=c"), qt.HomeAt("./home"))`:    {Program: "edit", Env: []string{"A=b=c"}, HomeAt: "tests/home"},
		`qt.Launch(t, "edit", qt.Display(qt.Xvfb), qt.Scale(1.5))`:         {Program: "edit", Display: display.Settings{Kind: display.Xvfb, Scale: 1.5}},
		`qt.Launch(t, "edit", qt.StartTimeout(time.Minute), qt.Windowless`: {Program: "edit", StartTimeout: time.Minute, Windowless: true},
	} {
		assert.Contains(t, sourceOf(t, codegen.Test{Launch: spec}, "tests/a_test.go"), "{\n\t"+want)
	}
}

func TestNamesFitTheFolder(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ folder, neighbour, code, wantPackage, wantTest string }{
		{"UI tests-é", "", "", "uitestsé", "TestLogin"},
		{"2fa", "", "", "app2fa", "TestLogin"},
		{"go", "", "", "appgo", "TestLogin"},
		{"cmd", "main.go", "package main", "main", "TestLogin"},
		{"e2e", "old_test.go", "\ufeffpackage mail_test\r\nfunc TestLogin() {}", "mail_test", "TestLogin2"},
		{"e2e", "login_test.go", "package mail\nfunc TestLogin() {}", "mail", "TestLogin"},
	} {
		folder := filepath.Join(t.TempDir(), c.folder)
		if c.neighbour != "" {
			require.NoError(t, os.Mkdir(folder, 0o700))
			require.NoError(t, os.WriteFile(filepath.Join(folder, c.neighbour), []byte(c.code), 0o600))
		}
		source := sourceOf(t, codegen.Test{Launch: launch.Spec{Program: "mail"}}, filepath.Join(folder, "login_test.go"))
		assert.Contains(t, source, "package "+c.wantPackage+"\n")
		assert.Contains(t, source, "func "+c.wantTest+"(")
	}
}

func TestSaveKeepsWhatIsThere(t *testing.T) {
	t.Parallel()
	path := filepath.Join(t.TempDir(), "new", "a_test.go")
	first, second := codegen.Test{Launch: launch.Spec{Program: "first"}}, codegen.Test{Launch: launch.Spec{Program: "second"}}
	saved := func() string {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		return string(text)
	}
	require.NoError(t, first.Save(path, false))
	require.ErrorIs(t, second.Save(path, false), fs.ErrExist)
	assert.Contains(t, saved(), "first")
	require.NoError(t, second.Save(path, true))
	assert.Contains(t, saved(), "second")
	assert.ErrorContains(t, first.Save(filepath.Join(filepath.Dir(path), "a.go"), true), "go test would not run")
}

func TestEachPasswordHasOneVariable(t *testing.T) {
	t.Parallel()
	fill := func(label string) step.Step {
		return step.Step{Verb: verb.Fill, Selector: selector.Selector{selector.ByText(selector.Label, label)}, Args: []any{step.Hidden}}
	}
	var test codegen.Test
	test.AddSecret(fill("PIN"), "wrong-one")
	test.AddSecret(fill("PIN"), "right-one")
	test.AddSecret(fill("Repeat"), "right-one")
	test.AddSecret(step.Step{Verb: verb.Type, Args: []any{"is " + step.Hidden + "!"}}, "right-one")
	assert.Equal(t, []string{"APP_PIN_PASSWORD=wrong-one", "APP_PIN_PASSWORD2=right-one"}, test.Environment())
	source := sourceOf(t, test, "")
	assert.Contains(t, source, `app.GetByLabel("Repeat").Fill(pinPassword2)`)
	assert.Contains(t, source, `app.Type("is " + pinPassword2 + "!")`)
	assert.NotContains(t, source, "-one")
}
