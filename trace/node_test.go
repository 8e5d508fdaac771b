package trace

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qtpw/qtpw/internal/wire"
)

// A trace stores the agent's states as they come. Were those renumbered, stored traces would read wrong.
func TestStatesAreTheAgents(t *testing.T) {
	for stored, sent := range map[States]wire.States{
		Hidden: wire.IsHidden, Disabled: wire.IsDisabled, Focused: wire.IsFocused, Checkable: wire.IsCheckable,
		Checked: wire.IsChecked, Mixed: wire.IsMixed, Selected: wire.IsSelected, Expandable: wire.IsExpandable,
		Expanded: wire.IsExpanded, Editable: wire.IsEditable, ReadOnly: wire.IsReadOnly, Secret: wire.IsSecret,
		Masked: wire.IsMasked, Modal: wire.IsModal, Popup: wire.IsPopup, Unrealized: wire.IsUnrealized, Field: wire.IsField,
	} {
		assert.EqualValues(t, stored, sent)
	}
}
