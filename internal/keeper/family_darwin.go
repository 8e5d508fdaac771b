package keeper

import (
	"bytes"
	"os"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const zombie = 5 // SZOMB

func ownProgram() string {
	path, _ := os.Executable() // starting "" says that it failed
	return path
}

// mark is a variable by which a keeper knows its daemons, as macOS hands all orphans to launchd.
func mark(keeper int) string { return "QTPW_KEEPER_" + strconv.Itoa(keeper) + "=1" }

func start(command Command) (int, error) {
	return syscall.ForkExec(command.Path, command.Args, &syscall.ProcAttr{
		Dir:   command.Dir,
		Env:   append(command.Env, mark(os.Getpid())),
		Files: []uintptr{0, 1, 2},
		// In a group of its own, a script's `kill 0` spares the keeper.
		Sys: &syscall.SysProcAttr{Setpgid: true},
	})
}

func awaitOrphans() {
	for len(descendants(os.Getpid())) > 0 {
		time.Sleep(50 * time.Millisecond)
	}
}

// descendants returns the processes in a keeper's session or with its mark, and all below them.
func descendants(keeper int) (family []int) {
	children := map[int][]int{}
	processes, _ := unix.SysctlKinfoProcSlice("kern.proc.uid", os.Getuid())
	for _, process := range processes {
		switch pid, parent := int(process.Proc.P_pid), int(process.Eproc.Ppid); {
		case pid == keeper || process.Proc.P_stat == zombie:
		case parent == keeper || parent == 1 && isOrphanOf(keeper, pid):
			family = append(family, pid)
		default:
			children[parent] = append(children[parent], pid)
		}
	}
	return withOffspring(family, children)
}

func isOrphanOf(keeper, pid int) bool {
	if session, _ := unix.Getsid(pid); session == keeper {
		return true
	}
	argumentsAndVariables, _ := unix.SysctlRaw("kern.procargs2", pid)
	return bytes.Contains(argumentsAndVariables, []byte("\x00"+mark(keeper)+"\x00"))
}
