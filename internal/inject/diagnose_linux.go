//go:build amd64 || arm64

package inject

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/user"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

const useRun = "start the app with `qtpw run` or qt.Launch, which need no ptrace"

var errContainer = errors.New("it runs in a container or a sandbox (Docker, Flatpak, Snap) and does not see qtpw's files; " +
	"run qtpw inside it, or start the app outside it")

// facts are what decides whether one process may trace another.
type facts struct {
	pid, parent int
	owner       int  // its real user
	privileged  bool // it is set-user-ID, or has capabilities that we lack
	dumpable    bool
	stopped     bool
	tracer      int
	tracerName  string

	user     int  // ours
	mayTrace bool // we have CAP_SYS_PTRACE
	filtered bool // a seccomp filter is on us
	yama     int  // kernel.yama.ptrace_scope; 0 without Yama
}

// Check says why the process cannot be entered, or could not open these files, as far as that shows without trying.
func Check(pid int, files ...string) error {
	f, err := gather(pid)
	if err != nil {
		return err
	}
	if err := f.obstacle(); err != nil {
		return err
	}
	_, err = os.Readlink(procPath(pid, "exe")) // takes the same right as reading its memory map
	if errors.Is(err, fs.ErrPermission) {
		return f.denial()
	}
	for _, file := range files {
		if !sharesFile(pid, file) {
			return explain(pid, errContainer)
		}
	}
	return nil
}

func gather(pid int) (facts, error) {
	its, ours := readStatus(pid), readStatus(os.Getpid())
	file, err := os.Stat(procPath(pid, "status"))
	state := its.word("State", 0)
	if err != nil || state == "" || state == "Z" || state == "X" {
		return facts{}, ErrGone
	}
	f := facts{
		pid: pid, parent: its.number("PPid", 0), owner: its.number("Uid", 0),
		stopped: state == "T", tracer: its.number("TracerPid", 0),
		user: os.Geteuid(), mayTrace: ours.mask("CapEff")&(1<<unix.CAP_SYS_PTRACE) != 0, filtered: ours.number("Seccomp", 0) != 0,
	}
	f.privileged = its.number("Uid", 1) != f.owner || its.mask("CapPrm")&^ours.mask("CapPrm") != 0
	// The kernel hands the /proc files of a process that is not dumpable to root.
	f.dumpable = int(file.Sys().(*syscall.Stat_t).Uid) == its.number("Uid", 1)
	if f.tracer != 0 {
		f.tracerName = readStatus(f.tracer).word("Name", 0)
	}
	scope, _ := os.ReadFile("/proc/sys/kernel/yama/ptrace_scope")
	f.yama, _ = strconv.Atoi(strings.TrimSpace(string(scope)))
	return f, nil
}

// obstacle returns what rules an injection out even where ptrace is allowed.
func (f facts) obstacle() error {
	switch {
	case f.pid == os.Getpid():
		return errors.New("that is this process itself; give the pid of the app")
	case f.owner != f.user: // root too: the app could open neither root's agent nor root's socket
		owner := "#" + strconv.Itoa(f.owner)
		if u, err := user.LookupId(owner[1:]); err == nil {
			owner = u.Username
		}
		return fmt.Errorf("it belongs to another user, %s; run qtpw as that user (sudo -u '%[1]s')", owner)
	case f.stopped:
		return fmt.Errorf("it is stopped; let it go on with `kill -CONT %d`", f.pid)
	}
	return nil
}

// denial names the cause once the kernel has refused.
func (f facts) denial() error {
	const allow = "allow it until the next boot with `sudo sysctl kernel.yama.ptrace_scope=0`, or "
	switch {
	case f.tracer != 0:
		return fmt.Errorf("%s (pid %d) already traces it, and a process can have one tracer; detach that, or %s", f.tracerName, f.tracer, useRun)
	case f.yama >= 3:
		return errors.New("the kernel's Yama module forbids all tracing until the next boot (kernel.yama.ptrace_scope is 3); " + useRun)
	case f.privileged && !f.mayTrace:
		return errors.New("it has privileges that qtpw lacks (set-user-ID or file capabilities); use a copy of the program without them")
	case !f.dumpable && !f.mayTrace:
		return errors.New("it is not dumpable: it has locked debuggers out, as password managers do; " + useRun)
	case f.yama == 2 && !f.mayTrace:
		return errors.New("the kernel's Yama module lets only administrators trace (kernel.yama.ptrace_scope is 2); " + allow + useRun)
	case f.yama == 1 && !f.mayTrace && f.parent == os.Getppid() && os.Getenv(helperVariable) != "":
		return errors.New("the kernel's Yama module lets only its parent trace it (kernel.yama.ptrace_scope is 1), " +
			"which cannot while it waits for it; call Wait after Attach, " + allow + useRun)
	case f.yama == 1 && !f.mayTrace:
		return errors.New("the kernel's Yama module lets a program trace only its own children (kernel.yama.ptrace_scope is 1); " + allow + useRun)
	case f.filtered:
		return errors.New("qtpw runs in a container or a sandbox that forbids ptrace; allow it (docker run --cap-add=SYS_PTRACE), or " + useRun)
	}
	return errors.New("the kernel refuses to let it be traced, probably by an AppArmor or SELinux rule (see the audit log); " + useRun)
}

// explain replaces the kernel's bare refusal with its cause.
func explain(pid int, err error) error {
	if err == nil {
		return nil
	}
	f, gone := gather(pid)
	switch {
	case gone != nil || errors.Is(err, unix.ESRCH):
		return ErrGone
	case errors.Is(err, fs.ErrPermission):
		return f.denial()
	}
	return err
}

// sharesFile reports whether the process finds at a path what we do. A file that we lack is left to the attempt.
func sharesFile(pid int, path string) bool {
	path, _ = filepath.EvalSymlinks(path) // an absolute link would lead back out of its root
	ours, err := os.Stat(path)
	if err != nil || !filepath.IsAbs(path) {
		return true
	}
	its, err := os.Stat(procPath(pid, "root") + path)
	return err == nil && os.SameFile(ours, its)
}

// status holds the lines of /proc/PID/status, split into words.
type status map[string][]string

func readStatus(pid int) status {
	s := status{}
	text, _ := os.ReadFile(procPath(pid, "status"))
	for line := range strings.Lines(string(text)) {
		key, value, _ := strings.Cut(line, ":")
		s[key] = strings.Fields(value)
	}
	return s
}

func (s status) word(key string, i int) string {
	if i >= len(s[key]) {
		return ""
	}
	return s[key][i]
}

func (s status) number(key string, i int) int {
	n, _ := strconv.Atoi(s.word(key, i))
	return n
}

func (s status) mask(key string) uint64 {
	mask, _ := strconv.ParseUint(s.word(key, 0), 16, 64)
	return mask
}
