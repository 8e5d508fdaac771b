package inject

import (
	"debug/elf"
	"math"
	"unsafe"

	"golang.org/x/sys/cpu"
	"golang.org/x/sys/unix"
)

const (
	machine = elf.EM_X86_64

	redZone       = 128 // bytes below the stack pointer that a function may use
	vectorAlign   = 64  // what XSAVE asks of its area
	syscallLength = 2
	noSyscall     = math.MaxUint64
	routineEnd    = 0x0b0fcccccccc0b0f // marks the end of the routine's code
)

// What a system call leaves in its result when the kernel means to run it again. These never reach the process.
const (
	restartSys    = -512
	restartNoIntr = -513
	restartNoHand = -514
	restartBlock  = -516 // by restart_syscall, which knows how much of the timeout is left
)

// registers are those of a stopped thread.
type registers unix.PtraceRegs

func (t *tracee) registers() (r registers, err error) {
	err = unix.PtraceGetRegs(t.tid, (*unix.PtraceRegs)(&r))
	return r, err
}

func (t *tracee) setRegisters(r registers) error {
	return unix.PtraceSetRegs(t.tid, (*unix.PtraceRegs)(&r))
}

// safePoints returns a judge of each stop in turn, which accepts one on the way out of a wait for events.
func (t *tracee) safePoints() func(registers) bool {
	first := true
	return func(r registers) bool {
		if (first || r.inWait()) && r.failedByStop() {
			_ = t.setRegisters(r.restarting()) // a thread that is gone fails the next request too
		}
		first = false
		if r.inWait() && r.entering() {
			// Skipping the call could trip a seccomp filter, so it is made to return at once.
			_ = t.request(unix.PTRACE_INTERRUPT, 0)
		}
		return r.inWait() && !r.entering()
	}
}

func waitsForEvents(syscall uint64) bool {
	switch syscall {
	case unix.SYS_POLL, unix.SYS_PPOLL, unix.SYS_SELECT, unix.SYS_PSELECT6,
		unix.SYS_EPOLL_WAIT, unix.SYS_EPOLL_PWAIT, unix.SYS_EPOLL_PWAIT2:
		return true
	}
	return false
}

// inWait reports whether the thread is entering or leaving a wait for events.
func (r registers) inWait() bool {
	if r.Rcx != r.Rip { // SYSCALL leaves them equal; a signal handler that is about to start does not
		return false
	}
	if r.Orig_rax != unix.SYS_RESTART_SYSCALL {
		return waitsForEvents(r.Orig_rax)
	}
	// An earlier stop or a suspend has hidden the call's name. Only the arguments tell poll from the other two.
	const lowestAddress, futexWait, futexWaitBitset, futexRealtime = 4096, 128, 137, 256
	sleeps := r.Rdi < lowestAddress
	locks := r.Rsi&^futexRealtime == futexWait || r.Rsi&^futexRealtime == futexWaitBitset
	return !sleeps && !locks
}

func (r registers) entering() bool { return int64(r.Rax) == -int64(unix.ENOSYS) }

// failedByStop reports whether the stop made a call fail, as it does a few that the kernel never restarts: see signal(7).
func (r registers) failedByStop() bool {
	return int64(r.Rax) == -int64(unix.EINTR) && r.Rcx == r.Rip &&
		r.Orig_rax != noSyscall && r.Orig_rax != unix.SYS_CLOSE && r.Orig_rax != unix.SYS_CONNECT
}

// restarting has the kernel run the call again, unless a signal handler runs first.
func (r registers) restarting() registers {
	result := int64(restartNoHand)
	r.Rax = uint64(result)
	return r
}

// freeStack returns the address below which the stack holds nothing.
func (r registers) freeStack() uint64 { return r.Rsp - redZone }

// report returns the address of the routine's message, or 0 if it succeeded.
func (r registers) report() uint64 { return r.Rdi }

// frame is the routine's data, on the thread's stack.
type frame struct {
	// Where the thread goes on, and the registers that the routine or a C function may change.
	// The kernel itself overwrites RCX and R11 in a system call.
	resume, flags, sp, ax, bx, dx, si, di, r8, r9, r10 uint64

	dlopen, dlsym, dlerror, errnoLocation uint64
	library, function, argument           uint64

	hasXSAVE            uint64
	errnoAddress, errno uint64 //nolint:unused // the routine keeps them here
	_                   [3]uint64
	vectors             [4096]byte
}

var _ [0]struct{} = [unsafe.Offsetof(frame{}.vectors) % vectorAlign]struct{}{}

// reports tells whether the thread is at the system call by which the routine shows its result.
func (r routine) reports(at registers) bool {
	return at.Orig_rax == unix.SYS_GETPID && r.start.Rip <= at.Rip && at.Rip < r.end
}

// prepare returns the frame with which the routine performs a call, its address, and the registers that start it.
func prepare(at registers, runtime cRuntime, call texts) (_ frame, address uint64, start registers) {
	f := frame{
		resume: at.Rip, flags: at.Eflags, sp: at.Rsp,
		ax: at.Rax, bx: at.Rbx, dx: at.Rdx, si: at.Rsi, di: at.Rdi, r8: at.R8, r9: at.R9, r10: at.R10,
		dlopen: runtime.dlopen, dlsym: runtime.dlsym, dlerror: runtime.dlerror, errnoLocation: runtime.errnoLocation,
	}
	switch int64(at.Rax) { // as the kernel would restart the call
	case restartSys, restartNoIntr, restartNoHand:
		f.ax, f.resume = at.Orig_rax, at.Rip-syscallLength
	case restartBlock:
		f.ax, f.resume = unix.SYS_RESTART_SYSCALL, at.Rip-syscallLength
	}
	if cpu.X86.HasOSXSAVE {
		f.hasXSAVE = 1
	}
	address = (call.library - uint64(unsafe.Sizeof(f))) &^ (vectorAlign - 1)
	f.library, f.function, f.argument = call.library, call.function, call.argument
	at.Rip, at.Rsp, at.Rbx, at.Orig_rax = runtime.spare, address, address, noSyscall
	return f, address, at
}
