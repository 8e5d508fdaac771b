package inject

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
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

// report returns the address of the routine's message, or 0 if it succeeded.
func (r registers) report() uint64 { return r.Rdi }

// frame is the routine's data, on the thread's stack. The texts of the call follow it.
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

// routineCode returns the machine code of the routine in routine_linux_amd64.s, and what follows it.
func routineCode() *[512]byte

// routine is a call that is ready to start.
type routine struct {
	start registers
	end   uint64
}

// reports tells whether the thread is at the system call by which the routine shows its result.
func (r routine) reports(at registers) bool {
	return at.Orig_rax == unix.SYS_GETPID && r.start.Rip <= at.Rip && at.Rip < r.end
}

// install writes the routine and its frame into memory that the process does not use.
func install(m *memory, at registers, call Call) (routine, error) {
	code := routineCode()[:]
	code = code[:bytes.Index(code, binary.LittleEndian.AppendUint64(nil, routineEnd))]
	runtime, err := m.findRuntime(len(code))
	if err != nil {
		return routine{}, err
	}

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
	texts := call.Library + "\x00" + call.Function + "\x00" + call.Argument + "\x00"
	size := uint64(unsafe.Sizeof(f))
	address := (at.Rsp - redZone - size - uint64(len(texts))) &^ (vectorAlign - 1)
	f.library = address + size
	f.function = f.library + uint64(len(call.Library)) + 1
	f.argument = f.function + uint64(len(call.Function)) + 1

	data, err := binary.Append(nil, binary.LittleEndian, f)
	if err != nil {
		return routine{}, err
	}
	if err := m.write(address, append(data, texts...)); err != nil {
		return routine{}, fmt.Errorf("writing to its stack: %w", err)
	}
	if err := m.write(runtime.spare, code); err != nil {
		return routine{}, fmt.Errorf("writing to its code: %w", err)
	}
	at.Rip, at.Rsp, at.Rbx, at.Orig_rax = runtime.spare, address, address, noSyscall
	return routine{start: at, end: runtime.spare + uint64(len(code))}, nil
}
