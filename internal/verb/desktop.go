package verb

import (
	"errors"
	"fmt"
	"time"

	"github.com/qtpw/qtpw/internal/step"
	"github.com/qtpw/qtpw/internal/wire"
)

// Message is a log message of Qt or QML.
type Message struct {
	Level    string `json:"level"`    // "debug", "info", "warning", "critical" or "fatal"
	Category string `json:"category"` // such as "qml" or "default"
	Text     string `json:"text"`
	Source   string `json:"source,omitempty"` // "file:line", where the app's build tells it
}

// The verbs of the app's surroundings.
var (
	ClipboardText = declare(step.Verb{
		Name: "ClipboardText", Method: "Clipboard().Text", Doc: "Read the clipboard", Kind: step.Read, On: step.OnApp,
		Run: asks("clipboard"),
	})
	ClipboardSetText = declare(step.Verb{
		Name: "ClipboardSetText", Method: "Clipboard().SetText", Doc: "Put text on the clipboard", On: step.OnApp,
		Params: params(step.Text, "text"),
		Run: func(r *step.Run) (any, error) {
			defer r.NoteCopied(r.Text(0))
			return acts("setClipboard")(r)
		},
	})
	ClockAdvance = declare(step.Verb{
		Name: "ClockAdvance", Method: "Clock().Advance", Doc: "Run timers and animations forward", On: step.OnApp,
		Params: params(step.Duration, "duration"),
		Run: func(r *step.Run) (any, error) {
			d := r.Args[0].(time.Duration)
			if d < 0 {
				return nil, errors.New("the clock cannot run backwards")
			}
			return answer(r.Act(wire.Request{Op: "advance", Args: []any{d.Milliseconds()}}))
		},
	})
	OpenedURLs = declare(step.Verb{
		Name: "OpenedURLs", Doc: "List the links that the app asked to open", Kind: step.Read, On: step.OnApp,
		Run: func(r *step.Run) (any, error) {
			urls, err := asks("openedURLs")(r)
			return listOf[string](urls), err
		},
	})
	Messages = declare(step.Verb{
		Name: "Messages", Doc: "List the app's Qt and QML log messages", Kind: step.Read, On: step.OnApp,
		Run: func(r *step.Run) (any, error) {
			reply, err := r.Ask(wire.Request{Op: "messages", Args: []any{0}})
			if err != nil {
				return nil, err
			}
			return ReadMessages(reply, r.Session), nil
		},
	})
)

// ReadMessages returns the messages in a reply to the operation "messages", without passwords.
func ReadMessages(reply *wire.Reply, session *step.Session) []Message {
	messages := []Message{}
	for _, fields := range listOf[map[string]any](reply.Value) {
		message := ReadMessage(fields)
		message.Text = session.Scrub(message.Text)
		messages = append(messages, message)
	}
	return messages
}

// ReadMessage returns a message as the agent sent it, passwords and all.
func ReadMessage(fields map[string]any) Message {
	text := func(key string) string { return fmt.Sprint(fields[key]) }
	message := Message{Level: text("level"), Category: text("category"), Text: text("text")}
	if text("file") != "" {
		message.Source = text("file") + ":" + text("line")
	}
	return message
}
