package selector

import (
	"flag"
	goparser "go/parser"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func TestSelectorsReadAsTheirGoCalls(t *testing.T) {
	for source, calls := range map[string]string{
		`role=button[name="OK"]`:                   `GetByRole("button", "OK")`,
		`role=dialog >> label=User`:                `GetByRole("dialog").GetByLabel("User")`,
		` TEXT = 'it\'s' >> nth=1 `:                `GetByText("it's").Nth(1)`,
		"\ufefftext=Save as\r\n":                   `GetByText("Save as")`,
		`#prefs QPushButton >> nth=-1`:             `GetByID("prefs").GetByType("QPushButton").Last()`,
		`id=my list >> item=a > "b > c"`:           `GetByID("my list").Item("a", "b > c")`,
		`menu=File > Open`:                         `Menu("File", "Open")`,
		`:tray >> menu=Quit`:                       `Tray().Menu("Quit")`,
		`Ui::Table >> cell=1, 2 >> ..`:             `GetByType("Ui::Table").Cell(1, 2).Parent()`,
		`role=row >> has=(text=a) >> or=(#b)`:      `GetByRole("row").Filter(locator.Has(app.GetByText("a"))).Or(app.GetByID("b"))`,
		`#a >> has-text=x >> :include-hidden`:      `GetByID("a").Filter(locator.HasText("x")).IncludeHidden()`,
		`text=/^Save[/]\//i >> nth=0`:              "Locator(`text=/^Save[/]\\//i`).First()",
		`QDialog#prefs>QPushButton[text="OK"]`:     "Locator(`QDialog#prefs > QPushButton[text=\"OK\"]`)",
		`role=checkbox[checked]`:                   "Locator(`role=checkbox[checked=\"true\"]`)",
		`ref=e7`:                                   `Locator("ref=e7")`,
		`window="Notes" >> row=Ada >> column=City`: `Window("Notes").Row("Ada").Column("City")`,
	} {
		s, err := Parse(source)
		if assert.NoError(t, err, source) {
			assert.Equal(t, calls, s.Go("app"), source)
		}
	}
}

func TestErrorsPointAtTheColumn(t *testing.T) {
	for source, want := range map[string]struct {
		column  int
		problem string
	}{
		``:                      {1, "expected a type"},
		`QLabel >> `:            {11, "expected a type"},
		`role=buton`:            {6, `unknown role "buton"; the roles are window, dialog, button`},
		`txet="a"`:              {1, `unknown kind "txet"`},
		`text="é`:               {6, "no closing quote"},
		`text="é" x`:            {10, `expected ">>" or the end`},
		`text="a\q"`:            {8, "unknown escape"},
		`text=/(/`:              {6, "missing closing )"},
		`text=/a(?=b)/`:         {6, "invalid or unsupported Perl syntax"},
		`text=/a/g`:             {9, `the only flag is "i"`},
		`QPushButton[text="OK"`: {22, `expected "]"`},
		`QPushButton:hover`:     {12, `expected ">>" or the end`},
		`#a >> nth=x`:           {11, "expected a whole number"},
	} {
		_, err := Parse(source)
		var syntax *SyntaxError
		if assert.ErrorAs(t, err, &syntax, source) {
			assert.Equal(t, want.column, syntax.Column, source)
			assert.Contains(t, syntax.Problem, want.problem, source)
		}
	}
	_, err := Parse(`#a >> nth=x`)
	assert.EqualError(t, err, "bad selector, at column 11: expected a whole number\n    #a >> nth=x\n              ^")
}

func TestLimits(t *testing.T) {
	for source, problem := range map[string]string{
		strings.Repeat("a", MaxLength+1):     "the limit is 65536",
		strings.Repeat("a ", MaxParts+1):     "more than 256 parts",
		strings.Repeat("has=(", 1000) + "#a": "nested more than 16 deep",
		"text=\xff":                          "not valid UTF-8",
		`text=" "`:                           "empty",
	} {
		_, err := Parse(source)
		assert.ErrorContains(t, err, problem)
	}
}

func TestPatternsAreSpelledOutForTheAgent(t *testing.T) {
	s, err := Parse(`text=/^\d$/`)
	require.NoError(t, err)
	assert.Equal(t, `\A[0-9]\z`, s[0].Texts[0].Pattern)
}

func anySelector(depth int) *rapid.Generator[Selector] {
	text := rapid.String().Filter(func(s string) bool { return strings.TrimSpace(s) != "" })
	part := rapid.Custom(func(t *rapid.T) Part {
		switch kind := rapid.SampledFrom([]Kind{
			Role, Text, Label, Placeholder, ToolTip, ID, Style, Window, Tray, Menu, Item, Row, Column, Cell, Nth, Parent, HasText, Has, Or, Hidden,
		}).Draw(t, "kind"); kind {
		case Role:
			return ByRole(rapid.SampledFrom(Roles).Draw(t, "role"), rapid.SliceOfN(text, 0, 1).Draw(t, "name")...)
		case ID, Style:
			return Part{Kind: kind, Name: text.Draw(t, "name")}
		case Menu, Item:
			return ByText(kind, rapid.SliceOfN(text, 1, 3).Draw(t, "path")...)
		case Cell:
			return ByNumber(kind, rapid.IntMin(0).Draw(t, "row"), rapid.IntMin(0).Draw(t, "column"))
		case Nth:
			return ByNumber(kind, rapid.Int().Draw(t, "n"))
		case Tray, Parent, Hidden:
			return Part{Kind: kind}
		case Has, Or:
			if depth > 0 {
				return Part{Kind: kind, Inner: anySelector(depth-1).Draw(t, "inner")}
			}
			return Part{Kind: Parent}
		default:
			return ByText(kind, text.Draw(t, "text"))
		}
	})
	return rapid.Map(rapid.SliceOfN(part, 1, 5), func(parts []Part) Selector { return parts })
}

func TestAnySelectorParsesBackAndPrintsAsGo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySelector(2).Draw(t, "selector")
		again, err := Parse(s.String())
		require.NoError(t, err)
		require.Equal(t, s, again)
		_, err = goparser.ParseExpr("app." + s.Go("app"))
		require.NoError(t, err)
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{`QDialog#a > *[b=/c/i] >> has=(menu=a > "b") >> cell=1,2`, `role=tab[name=x][y]`, `#{"a b"} >> ..`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		s, err := Parse(source)
		if err != nil || len(s.String()) > MaxLength {
			return
		}
		again, err := Parse(s.String())
		require.NoError(t, err)
		require.Equal(t, s, again)
	})
}
