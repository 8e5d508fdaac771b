package selector_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/selector"
)

func TestGoReadsBack(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		`role=dialog[name="a \"b\""] >> label="User" >> nth=0`,
		`window="W" >> QFrame#x > QLabel[text=/^a/i] >> nth=-1 >> nth=-2`,
		`menu="File" > "Open" >> :include-hidden`,
		`role=table >> row="Ada" >> column="Age" >> cell=0,2 >> item="a" > "b"`,
		`QWidget >> has-text="x" >> has=(id=ok >> or=(tooltip="OK")) >> placeholder="p" >> text="t"`,
	} {
		want, err := selector.Parse(text)
		require.NoError(t, err)
		for _, code := range []string{want.Go("app"), "app." + want.Go("app")} {
			got, err := selector.ParseGo(code)
			require.NoError(t, err, code)
			assert.Equal(t, want.String(), got.String())
		}
	}
}

func TestGoThatIsNoLocator(t *testing.T) {
	t.Parallel()
	for _, code := range []string{
		`GetByID("a").Click()`, `GetByText()`, `GetByText("a", "b")`, `GetByRole("knob")`, `Cell(1)`, `Nth("1")`, `GetByText(name)`,
		`dialog.GetByID("a")`, `Filter(1)`, `GetByID("a"`, `Locator(">>")`, `app`,
	} {
		_, err := selector.ParseGo(code)
		assert.Error(t, err, code)
	}
}
