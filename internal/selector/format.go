package selector

import (
	"fmt"
	"strconv"
	"strings"
)

// bareKinds are written without a value.
var bareKinds = map[string]Kind{"..": Parent, ":tray": Tray, ":include-hidden": Hidden}

// String returns selector text that parses back to the same selector.
func (s Selector) String() string {
	var text strings.Builder
	for i, part := range s {
		switch {
		case i > 0 && part.readsLikeStyle() && s[i-1].readsLikeStyle():
			text.WriteString(" ")
		case i > 0:
			text.WriteString(" >> ")
		}
		text.WriteString(part.String())
	}
	return text.String()
}

func (p Part) readsLikeStyle() bool { return p.Kind == Style || p.Kind == ID }

// String returns the part as selector text.
func (p Part) String() string {
	for token, kind := range bareKinds {
		if p.Kind == kind {
			return token
		}
	}
	switch p.Kind {
	case Role:
		properties := p.Properties
		if len(p.Texts) > 0 {
			properties = append([]Property{{"name", p.Texts[0]}}, properties...)
		}
		return "role=" + p.Name + formatProperties(properties)
	case ID:
		return "#" + formatName(p.Name)
	case Style:
		return p.formatStyle()
	case Cell:
		return fmt.Sprintf("cell=%d,%d", p.Numbers[0], p.Numbers[1])
	case Ref:
		return fmt.Sprintf("ref=e%d", p.Numbers[0])
	case Nth:
		return fmt.Sprintf("nth=%d", p.Numbers[0])
	case Has, Or:
		return fmt.Sprintf("%s=(%s)", p.Kind, p.Inner)
	}
	texts := make([]string, len(p.Texts))
	for i, match := range p.Texts {
		texts[i] = match.String()
	}
	return string(p.Kind) + "=" + strings.Join(texts, " > ")
}

func (p Part) formatStyle() string {
	text := formatName(p.Name)
	if p.ID != "" {
		text += "#" + formatName(p.ID)
	}
	if text += formatProperties(p.Properties); text == "" {
		text = "*"
	}
	if p.Direct {
		return "> " + text
	}
	return text
}

// String returns the text in quotes, or the pattern between slashes.
func (m Match) String() string {
	switch {
	case m.Pattern == "":
		return strconv.Quote(m.Text)
	case m.IgnoreCase:
		return "/" + m.Text + "/i"
	}
	return "/" + m.Text + "/"
}

func formatName(name string) string {
	if identifier.FindString(name) == name {
		return name
	}
	return "{" + strconv.Quote(name) + "}"
}

func formatProperties(properties []Property) string {
	var text strings.Builder
	for _, property := range properties {
		fmt.Fprintf(&text, "[%s=%s]", property.Name, property.Match)
	}
	return text.String()
}
