package selector

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// The limits of a selector, far above real use.
const (
	MaxLength  = 64 << 10 // bytes of selector text
	MaxParts   = 256
	MaxNesting = 16
)

// Roles lists the roles that an element can have.
var Roles = []string{
	"window", "dialog", "button", "checkbox", "radio", "switch", "textbox", "combobox", "option", "spinbutton",
	"slider", "progressbar", "list", "listitem", "tree", "treeitem", "table", "row", "cell", "columnheader",
	"rowheader", "tablist", "tab", "menubar", "menu", "menuitem", "toolbar", "group", "text", "link", "img", "status",
	"tooltip",
}

// CheckRole returns an error that lists the roles, unless this is one.
func CheckRole(role string) error {
	if slices.Contains(Roles, role) {
		return nil
	}
	return fmt.Errorf("unknown role %q; the roles are %s", role, strings.Join(Roles, ", "))
}

// Check returns an error for a selector that could never match, since an assertion that nothing matches would pass.
func (s Selector) Check() error { return s.check(0) }

func (s Selector) check(nesting int) error {
	if nesting > MaxNesting {
		return fmt.Errorf("the locator is nested more than %d deep", MaxNesting)
	}
	if len(s) > MaxParts {
		return fmt.Errorf("the locator has more than %d parts", MaxParts)
	}
	for i := range s {
		if err := errors.Join(s[i].check(), s[i].Inner.check(nesting+1)); err != nil {
			return err
		}
	}
	return nil
}

func (p *Part) check() error {
	if !utf8.ValidString(p.Name) || slices.ContainsFunc(p.Texts, func(m Match) bool { return !utf8.ValidString(m.Text) }) {
		return errors.New("the locator's text is not valid UTF-8")
	}
	switch p.Kind {
	case Role:
		if len(p.Texts) > 1 {
			return errors.New("a role takes one name at most")
		}
		return CheckRole(p.Name)
	case ID:
		if p.Name == "" {
			return errors.New("the id is empty")
		}
	case Text, Label, Placeholder, ToolTip:
		if m := p.Texts[0]; m.Pattern == "" && strings.TrimSpace(m.Text) == "" {
			return fmt.Errorf("the %s to look for is empty", p.Kind)
		}
	case Menu, Item:
		if len(p.Texts) == 0 {
			return fmt.Errorf("the %s path is empty", p.Kind)
		}
	case Cell:
		if p.Numbers[0] < 0 || p.Numbers[1] < 0 {
			return errors.New("rows and columns count from 0")
		}
	case Has, Or:
		if len(p.Inner) == 0 {
			return fmt.Errorf("%s needs a locator", p.Kind)
		}
	}
	return nil
}
