package recorder

import (
	"bufio"
	"fmt"
	"os"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"
)

// Terminal is a [Screen] that prints steps as they come. On a real terminal it rewrites those that change.
type Terminal struct {
	// Keys has what the person types, each key at once.
	Keys <-chan rune

	out, remarks *os.File
	newline      string
	restore      func()
	shown        []string
	fixed        int // how many of those stand above a remark, and so cannot be erased
}

// OpenTerminal takes over the process's standard files until Close. It calls stop for Ctrl+C and for q.
func OpenTerminal(stop func()) *Terminal {
	keys := make(chan rune)
	t := &Terminal{Keys: keys, out: os.Stdout, remarks: os.Stderr, newline: "\n", restore: func() {}}
	if before, err := term.MakeRaw(int(os.Stdin.Fd())); err == nil {
		t.newline, t.restore = "\r\n", func() { _ = term.Restore(int(os.Stdin.Fd()), before) }
	}
	go func() {
		const ctrlC = '\x03'
		for in := bufio.NewReader(os.Stdin); ; {
			switch key, _, err := in.ReadRune(); {
			case err != nil:
				return
			case key == ctrlC || key == 'q':
				stop()
			default:
				keys <- key
			}
		}
	}()
	return t
}

// Close gives the terminal back as it was.
func (t *Terminal) Close() {
	t.restore()
	t.newline = "\n"
}

// Say prints a remark on standard error.
func (t *Terminal) Say(text string) {
	t.print(t.remarks, text)
	t.fixed = len(t.shown)
}

// Show prints the lines that are new on standard output.
func (t *Terminal) Show(lines []string) {
	same := 0
	for same < min(len(lines), len(t.shown)) && lines[same] == t.shown[same] {
		same++
	}
	width, _, _ := term.GetSize(int(t.out.Fd()))
	for i := len(t.shown) - 1; i >= same; i-- {
		if width > 0 && i >= t.fixed {
			fmt.Fprintf(t.out, "\x1b[%dA\x1b[J", rows(t.shown[i], width))
		} else {
			t.print(t.out, "// taken back: "+strings.Join(strings.Fields(t.shown[i]), " "))
			t.fixed = same
		}
	}
	for _, line := range lines[same:] {
		t.print(t.out, line)
	}
	t.shown = lines
}

func (t *Terminal) print(to *os.File, text string) {
	text += "\n"
	if term.IsTerminal(int(to.Fd())) {
		text = strings.ReplaceAll(text, "\n", t.newline)
	}
	fmt.Fprint(to, text)
}

func rows(text string, width int) (count int) {
	for line := range strings.SplitSeq(text, "\n") {
		count += max(1, (utf8.RuneCountInString(line)+width-1)/width)
	}
	return count
}
