package expect

import (
	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/verb"
)

// ToPassAudit waits until an audit finds no fault in the element, such as a window, or in anything in it.
// It applies each rule but those to skip; [locator.Locator.Audit] lists them.
func (a Assertion) ToPassAudit(skip ...string) {
	a.target.T().Helper()
	a.check(verb.ToPassAudit, step.Spread(skip)...)
}
