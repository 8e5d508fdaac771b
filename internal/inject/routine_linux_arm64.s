#include "go_asm.h"
#include "textflag.h"

#define RTLD_NOW 2
#define SYS_sigaltstack 132
#define SYS_rt_sigprocmask 135
#define SYS_rt_sigreturn 139
#define SYS_getpid 172

// What prepare puts into the registers that a C function keeps.
#define dlopen R19
#define dlsym R20
#define dlerror R21
#define errnoPlace R22
#define library R23
#define function R24
#define argument R25
#define savedErrno R26

// routine never runs in this process: it is copied into another, so it names no symbol.
// It starts with the stack pointer at a frame.
TEXT routine<>(SB), NOSPLIT|NOFRAME, $0
	CALL	(errnoPlace)
	MOVD	R0, errnoPlace
	MOVW	(errnoPlace), savedErrno

	MOVD	library, R0
	MOVD	$RTLD_NOW, R1
	CALL	(dlopen)
	CBZ	R0, failed
	MOVD	function, R1
	CALL	(dlsym)
	CBZ	R0, failed
	MOVD	R0, R2
	MOVD	argument, R0
	CALL	(R2)
	JMP	report
failed:
	CALL	(dlerror)
report:
	// A tracer sees this call, and the result in X1. Unlike a breakpoint, it does no harm if the tracer has died.
	MOVD	R0, R1
	MOVD	$SYS_getpid, R8
	SVC
	MOVW	savedErrno, (errnoPlace)

	// The return also sets the signal stack and the signal mask, so the frame gets them as they are.
	MOVD	ZR, R0
	ADD	$frame_altStack, RSP, R1
	MOVD	$SYS_sigaltstack, R8
	SVC
	MOVD	ZR, R0
	MOVD	ZR, R1
	ADD	$frame_mask, RSP, R2
	MOVD	$8, R3
	MOVD	$SYS_rt_sigprocmask, R8
	SVC
	MOVD	$SYS_rt_sigreturn, R8
	SVC
	WORD	$(const_routineEnd & 0xffffffff)
	WORD	$(const_routineEnd >> 32)

// func routineCode() *[512]byte
TEXT ·routineCode(SB), NOSPLIT, $0-8
	MOVD	$routine<>(SB), R0
	MOVD	R0, ret+0(FP)
	RET
