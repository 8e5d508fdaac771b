package widgets_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/locator"
)

func TestHasSeesRowsThatAreNotFetchedYet(t *testing.T) {
	inScene(t, "fetching", func(app scene) {
		assert.Equal(app.t, 1, app.GetByRole("list").Filter(locator.Has(app.GetByRole("listitem", "a777"))).Count())
	})
}

func TestOrSeesRowsThatAreNotFetchedYet(t *testing.T) {
	inScene(t, "fetching", func(app scene) {
		assert.Equal(app.t, "a999", app.GetByID("nothing").Or(app.GetByRole("listitem").Last()).Text())
	})
}
