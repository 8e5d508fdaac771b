//go:build platforms

package platforms_test

import (
	"image"
	"image/color"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/qt"
)

var deskRed, deskBlue = color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}

func middleOf(picture image.Image) color.Color {
	middle := picture.Bounds().Min.Add(picture.Bounds().Max).Div(2)
	return color.RGBAModel.Convert(picture.At(middle.X, middle.Y))
}

// useDesk goes through all that testdata/desk has.
func useDesk(t *testing.T, app *qt.App) {
	name, swatch := app.GetByID("name"), app.GetByID("swatch")
	name.Type("Zoë")
	name.RightClick()
	app.Menu("Select All").Click()
	qt.Expect(name).ToHaveProperty("selectedText", "Zoë")

	app.GetByID("size").Select("Large")
	qt.Expect(app.GetByID("size")).ToHaveValue("Large")

	assert.Equal(t, deskRed, middleOf(swatch.Screenshot()))
	app.Menu("Edit", "Colour", "Blue").Click()
	assert.Equal(t, deskBlue, middleOf(swatch.Screenshot()))

	app.Menu("Edit", "Rename").Click()
	qt.Expect(app.Window("Rename").GetByRole("textbox")).ToBeFocused()
	app.Type("Ada")
	app.Press("Enter")
	qt.Expect(app.GetByID("log")).ToHaveText("Ada")

	app.GetByID("from").Item("Pen").DragTo(app.GetByID("to"))
	qt.Expect(app.GetByID("to").GetByRole("listitem")).ToHaveTexts("Pen")
}
