#include "go_asm.h"
#include "textflag.h"

#define RTLD_NOW 2
#define SYS_getpid 39
// The state that XSAVE keeps: x87, SSE, AVX, AVX-512 and APX. It fits frame.vectors.
#define VECTOR_STATE 0x800e7

// routine never runs in this process: it is copied into another, so it names no symbol.
// It starts with BX and SP at a frame, and calls C functions by the System V convention.
TEXT routine<>(SB), NOSPLIT|NOFRAME, $0
	CMPB	frame_hasXSAVE(BX), $0
	JEQ	saveSSE
	MOVL	$VECTOR_STATE, AX
	XORL	DX, DX
	XSAVE64	frame_vectors(BX)
	JMP	saved
saveSSE:
	FXSAVE64	frame_vectors(BX)
saved:
	MOVQ	frame_errnoLocation(BX), AX
	CALL	AX
	MOVQ	AX, frame_errnoAddress(BX)
	MOVL	(AX), AX
	MOVL	AX, frame_errno(BX)

	MOVQ	frame_library(BX), DI
	MOVL	$RTLD_NOW, SI
	MOVQ	frame_dlopen(BX), AX
	CALL	AX
	TESTQ	AX, AX
	JEQ	failed
	MOVQ	AX, DI
	MOVQ	frame_function(BX), SI
	MOVQ	frame_dlsym(BX), AX
	CALL	AX
	TESTQ	AX, AX
	JEQ	failed
	MOVQ	frame_argument(BX), DI
	CALL	AX
	JMP	report
failed:
	MOVQ	frame_dlerror(BX), AX
	CALL	AX
report:
	// A tracer sees this call, and the result in DI. Unlike a breakpoint, it does no harm if the tracer has died.
	MOVQ	AX, DI
	MOVL	$SYS_getpid, AX
	SYSCALL

	MOVQ	frame_errnoAddress(BX), AX
	MOVL	frame_errno(BX), DX
	MOVL	DX, (AX)
	CMPB	frame_hasXSAVE(BX), $0
	JEQ	restoreSSE
	MOVL	$VECTOR_STATE, AX
	XORL	DX, DX
	XRSTOR64	frame_vectors(BX)
	JMP	restored
restoreSSE:
	FXRSTOR64	frame_vectors(BX)
restored:
	PUSHQ	frame_flags(BX)
	POPFQ
	MOVQ	frame_ax(BX), AX
	MOVQ	frame_dx(BX), DX
	MOVQ	frame_si(BX), SI
	MOVQ	frame_di(BX), DI
	MOVQ	frame_r8(BX), R8
	MOVQ	frame_r9(BX), R9
	MOVQ	frame_r10(BX), R10
	MOVQ	frame_resume(BX), CX
	MOVQ	frame_sp(BX), R11
	MOVQ	frame_bx(BX), BX
	// The stack pointer goes last, as from then on a signal handler may overwrite the frame.
	MOVQ	R11, SP
	JMP	CX
	QUAD	$const_routineEnd

// func routineCode() *[512]byte
TEXT ·routineCode(SB), NOSPLIT, $0-8
	LEAQ	routine<>(SB), AX
	MOVQ	AX, ret+0(FP)
	RET
