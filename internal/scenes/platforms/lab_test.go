//go:build platforms

package platforms_test

import (
	"bufio"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qtpw/qtpw/internal/cache"
	"github.com/qtpw/qtpw/internal/fixture"
)

// buildCommand builds qtpw into a folder.
func buildCommand(t *testing.T, dir string) string {
	path := filepath.Join(dir, "qtpw")
	succeed(t, exec.Command("go", "build", "-o", path, "../../../cmd/qtpw"))
	return path
}

func succeed(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%v\n%s", command, output)
	return string(output)
}

// unpacked returns the folder into which scripts/unpack-packages has put a list.
func unpacked(t *testing.T, list string) string {
	root, err := cache.Dir("unpacked")
	require.NoError(t, err)
	require.DirExists(t, filepath.Join(root, list), "run scripts/unpack-packages scripts/packages/unpacked/%s.txt", list)
	return filepath.Join(root, list)
}

// inBackground starts a command until the test ends, and returns the first line of its output.
func inBackground(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	output, err := command.StdoutPipe()
	require.NoError(t, err)
	keepRunning(t, command)
	line, err := bufio.NewReader(output).ReadString('\n')
	require.NoError(t, err, "%v printed nothing", command)
	return strings.TrimSpace(line)
}

func keepRunning(t *testing.T, command *exec.Cmd) {
	t.Helper()
	command.Stderr, command.WaitDelay = t.Output(), time.Second
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	require.NoError(t, command.Start())
	t.Cleanup(func() { _, _ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL), command.Wait() })
}

// inLab runs the test again in a network namespace of its own, where it may make more, whoever the user is. It reports
// whether this is that run, which has QTPW_TOKEN, and the command in LAB_QTPW.
func inLab(t *testing.T) bool {
	if os.Getenv("LAB_QTPW") != "" {
		succeed(t, exec.Command("ip", "link", "set", "lo", "up"))
		return true
	}
	again := exec.Command("unshare", "--map-root-user", "--net", os.Args[0], "-test.v", "-test.run", "^"+t.Name()+"$")
	again.Env = append(os.Environ(), "LAB_QTPW="+buildCommand(t, t.TempDir()), "QTPW_TOKEN="+rand.Text(),
		"PATH="+os.Getenv("PATH")+":/usr/sbin")
	require.Contains(t, succeed(t, again), "--- PASS: "+t.Name()+"/")
	return false
}

// device is another machine, as far as namespaces make one: it has its own network, folder, process IDs and clock.
type device struct {
	t       *testing.T
	holder  string // the pid of a process that keeps its namespaces
	cable   string // our end
	address string
	folder  string        // what it puts there is not seen here
	ahead   time.Duration // of our clock
}

var devicesMade atomic.Int32

func newDevice(t *testing.T, ahead time.Duration) *device {
	folder := fixture.ShortTempDir(t, "device-")
	n := devicesMade.Add(1)
	d := &device{t: t, cable: fmt.Sprint("cable", n), address: fmt.Sprintf("10.77.%d.2", n), folder: folder, ahead: ahead}
	d.holder = inBackground(t, exec.Command("unshare", "--net", "--mount", "sh", "-c",
		`mount -t tmpfs -o mode=700 none "$0" && echo $$ && exec sleep 3600`, folder))
	succeed(t, exec.Command("sh", "-ec", fmt.Sprintf(`ip link add %[1]s type veth peer name eth0 netns %[2]s
		ip address add 10.77.%[3]d.1/24 dev %[1]s; ip link set %[1]s up`, d.cable, d.holder, n)))
	succeed(t, d.command("sh", "-ec", "ip link set lo up; ip address add "+d.address+"/24 dev eth0; ip link set eth0 up"))
	return d
}

func (d *device) command(args ...string) *exec.Cmd {
	command := exec.Command("nsenter", slices.Concat([]string{
		"--target", d.holder, "--net", "--mount", "unshare", "--pid", "--kill-child", "--mount-proc",
		"--time", "--monotonic", strconv.Itoa(int(d.ahead.Seconds())),
	}, args)...)
	command.Env = append(os.Environ(), "TMPDIR="+d.folder, "XDG_RUNTIME_DIR="+d.folder, "DISPLAY=", "WAYLAND_DISPLAY=")
	return command
}

// run returns `qtpw run` on the device.
func (d *device) run(args ...string) *exec.Cmd {
	return d.command(append([]string{os.Getenv("LAB_QTPW"), "run", "--private"}, args...)...)
}

// listening starts an app with --listen, and returns its endpoint.
func (d *device) listening(program ...string) string {
	return inBackground(d.t, d.run(append([]string{"--listen", d.address + ":0", "--"}, program...)...))
}

// forward has ssh forward a socket here to a path on the device, through an sshd that it starts there.
func (d *device) forward(local, path string) {
	t, keys, root := d.t, d.t.TempDir(), unpacked(d.t, "sshd")
	key := filepath.Join(keys, "key")
	succeed(t, exec.Command("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key))
	public, err := os.ReadFile(key + ".pub")
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(keys, "hosts"), append([]byte(d.address+" "), public...), 0o600))

	// As a plain user, sshd needs no account or folder of its own. Its first line says that it listens.
	server := d.command("unshare", "--map-user=nobody", "sh", "-c", `exec "$@" 2>&1`, "sh", filepath.Join(root, "usr/sbin/sshd"),
		"-D", "-e", "-f", "/dev/null", "-h", key, "-o", "ListenAddress="+d.address+":2222", "-o", "PidFile=none",
		"-o", "AuthorizedKeysFile="+key+".pub", "-o", "StrictModes=no")
	libraries, _ := filepath.Glob(filepath.Join(root, "usr/lib/*-linux-gnu"))
	server.Env = append(server.Env, "LD_LIBRARY_PATH="+strings.Join(libraries, ":"))
	require.Contains(t, inBackground(t, server), "Server listening")
	keepRunning(t, exec.Command("ssh", "-F", "none", "-N", "-p", "2222", "-i", key, "-o", "BatchMode=yes", "-o", "IdentityAgent=none",
		"-o", "UserKnownHostsFile="+filepath.Join(keys, "hosts"), "-L", local+":"+path, "nobody@"+d.address))
}
