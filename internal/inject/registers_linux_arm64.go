package inject

import (
	"debug/elf"
	"encoding/binary"
	"unsafe"

	"golang.org/x/sys/unix"
)

const (
	machine = elf.EM_AARCH64

	stackAlign = 16
	svc        = 0xd4000001         // the instruction that makes a system call, whose number is in X8
	routineEnd = 0x00000b0f00000b0f // marks the end of the routine's code
)

// registers are those of a stopped thread.
type registers struct {
	unix.PtraceRegs
	vectors struct { // the kernel's user_fpsimd_state
		v          [32][16]byte
		fpsr, fpcr uint32
		_          uint64
	}
}

func (t *tracee) registers() (r registers, err error) {
	if err := unix.PtraceGetRegs(t.tid, &r.PtraceRegs); err != nil {
		return r, err
	}
	into := unix.Iovec{Base: &r.vectors.v[0][0], Len: uint64(unsafe.Sizeof(r.vectors))}
	_, _, errno := unix.Syscall6(unix.SYS_PTRACE, unix.PTRACE_GETREGSET, uintptr(t.tid), uintptr(elf.NT_FPREGSET), uintptr(unsafe.Pointer(&into)), 0, 0)
	if errno != 0 {
		return r, errno
	}
	return r, nil
}

func (t *tracee) setRegisters(r registers) error { return unix.PtraceSetRegs(t.tid, &r.PtraceRegs) }

// safePoints returns a judge of each stop in turn, which accepts an interruption just before or after a wait for events.
//
// A stop at the system call itself will not do: it shows the direction in place of X7, and hides the first argument,
// which a restart needs. By an interruption the kernel has set the registers up for the restart. It never restarts
// epoll_pwait, which fails with EINTR as under any debugger.
func (t *tracee) safePoints() func(registers) bool {
	return func(r registers) bool {
		if !waitsForEvents(r.Regs[8]) {
			return false
		}
		if t.stop.Code == syscallStop {
			_ = t.request(unix.PTRACE_INTERRUPT, 0) // each stop uses up the last one; a thread that is gone fails the next request too
			return false
		}
		var around [8]byte
		_, err := unix.PtracePeekText(t.tid, uintptr(r.Pc-4), around[:])
		return err == nil && (binary.LittleEndian.Uint32(around[:]) == svc || binary.LittleEndian.Uint32(around[4:]) == svc)
	}
}

func waitsForEvents(syscall uint64) bool {
	switch syscall {
	case unix.SYS_PPOLL, unix.SYS_PSELECT6, unix.SYS_EPOLL_PWAIT, unix.SYS_EPOLL_PWAIT2:
		return true
	}
	return false
}

// freeStack returns the address below which the stack holds nothing.
func (r registers) freeStack() uint64 { return r.Sp }

// report returns the address of the routine's message, or 0 if it succeeded.
func (r registers) report() uint64 { return r.Regs[1] }

// reports tells whether the thread is at the system call by which the routine shows its result.
func (r routine) reports(at registers) bool {
	return at.Regs[8] == unix.SYS_GETPID && r.start.Pc <= at.Pc && at.Pc < r.end
}

// frame is the kernel's rt_sigframe. Any jump back would need a register for its address, and a system call leaves none
// free, so the routine returns as a signal handler does.
type frame struct {
	_        [128 + 16]byte // siginfo, uc_flags and uc_link
	altStack [24]byte       //nolint:unused // the routine fills it in
	mask     [128]byte      //nolint:unused // and this
	_        [2]uint64      // padding, and fault_address
	general  unix.PtraceRegs
	_        uint64

	magic, size, fpsr, fpcr uint32 // of the fpsimd_context
	v                       [32][16]byte
	_                       [2]uint64 // an empty record ends the list
}

// prepare returns the frame with which the routine performs a call, its address, and the registers that start it.
func prepare(at registers, runtime cRuntime, call texts) (_ frame, address uint64, start registers) {
	const fpsimdMagic, fpsimdSize = 0x46508001, 528
	f := frame{general: at.PtraceRegs, magic: fpsimdMagic, size: fpsimdSize, fpsr: at.vectors.fpsr, fpcr: at.vectors.fpcr, v: at.vectors.v}
	address = (call.library - uint64(unsafe.Sizeof(f))) &^ (stackAlign - 1)
	at.Pc, at.Sp = runtime.spare, address
	copy(at.Regs[19:], []uint64{runtime.dlopen, runtime.dlsym, runtime.dlerror, runtime.errnoLocation, call.library, call.function, call.argument})
	return f, address, at
}
