package bench

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// startOfQtpw is a part of each floor here: the time of a qtpw that only prints its version.
func startOfQtpw(b *testing.B, qtpw string) time.Duration {
	return briefly(func(int) { run(b, exec.Command(qtpw, "--version")) })
}

// shell starts a scene with `qtpw run`, and drives it with one command for each call.
func (s subject) shell(b *testing.B, qtpw, scene string, size int) driver {
	host := exec.Command(qtpw, "run", "--private", "--display", "offscreen", "--", s.program, s.family, scene, strconv.Itoa(size))
	out, err := host.StdoutPipe()
	require.NoError(b, err)
	require.NoError(b, host.Start())
	b.Cleanup(func() {
		require.NoError(b, host.Process.Signal(os.Interrupt))
		require.NoError(b, host.Wait())
	})
	endpoint, err := bufio.NewReader(out).ReadString('\n')
	require.NoError(b, err)
	picture := filepath.Join(b.TempDir(), "app.png")
	return func(orders ...order) string {
		args := []string{"do", "--endpoint", strings.TrimSpace(endpoint)}
		for _, o := range orders {
			if args = append(args, o.verb); o.target != "" {
				args = append(args, o.target)
			}
			if o.verb == "Screenshot" {
				args = append(args, "--output", picture)
			}
			args = append(append(args, o.values...), "--then")
		}
		return run(b, exec.Command(qtpw, args[:len(args)-1]...))
	}
}

func BenchmarkShell(b *testing.B) {
	qtpw := goBuild(b, "cmd/qtpw", "build")
	eachLine(b, func(b *testing.B, s subject, l line) {
		floor := l.floor(b, s, l) + startOfQtpw(b, qtpw)
		reportRatio(b, l.median(b, s.shell(b, qtpw, l.scene, l.size)), floor, noTarget)
	})
	b.Run("Launch", func(b *testing.B) {
		eachSubject(b, func(b *testing.B, s subject) {
			floor := s.launchFloor(b) + startOfQtpw(b, qtpw)
			reportRatio(b, timed(b, func(int) {
				run(b, exec.Command(qtpw, "do", "text", "#label", "--", s.program, s.family, "form", "0"))
			}), floor, noTarget)
		})
	})
}
