package expect

import (
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
	"github.com/qtpw/qtpw/locator"
)

// ScreenshotOption changes how [Assertion.ToHaveScreenshot] compares.
type ScreenshotOption struct{ value any }

// Mask paints over every element that these locators match, such as a clock, in the picture and so in its baseline.
func Mask(locators ...locator.Locator) ScreenshotOption {
	mask := make(verb.Mask, len(locators))
	for i, l := range locators {
		mask[i] = step.Target(l).Selector()
	}
	return ScreenshotOption{mask}
}

// Tolerance lets a share of the pixels differ: 0.01 is one in a hundred. By default none may.
func Tolerance(ratio float64) ScreenshotOption { return ScreenshotOption{verb.Tolerance(ratio)} }

// ToHaveScreenshot waits until the element holds still and looks like the baseline of this name, without the text
// cursor. Baselines are PNG files under testdata/screenshots, in a folder for each platform and version of Qt.
// A missing one is written, and fails. With QTPW_UPDATE=1 those that differ are rewritten.
func (a Assertion) ToHaveScreenshot(name string, options ...ScreenshotOption) {
	a.target.T().Helper()
	args := []any{name}
	for _, option := range options {
		args = append(args, option.value)
	}
	a.check(verb.ToHaveScreenshot, args...)
}
