// What the tests inject. It changes all that a C function may, and more.
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern int calls;

const char *enter(const char *argument) {
    if (strcmp(argument, "die") == 0)
        _exit(3);
    for (int i = 0; i < 20; i++) // so that a tracer has many moments to die at
        getppid();
    calls++;
    errno = ENOENT;
#ifdef __aarch64__
    __asm__ volatile("msr fpcr, xzr; movi v3.16b, 0; mov x7, 0; mov x16, 0; mov x17, 0; cmn xzr, xzr"
                     :
                     :
                     : "v3", "x7", "x16", "x17", "cc");
#else
    const unsigned normal = 0x1f80;
    if (__builtin_cpu_supports("avx"))
        __asm__ volatile("vzeroall");
    __asm__ volatile("ldmxcsr %0; pxor %%xmm3, %%xmm3; xor %%r8, %%r8; xor %%r9, %%r9; xor %%r10, %%r10"
                     :
                     : "m"(normal)
                     : "xmm3", "r8", "r9", "r10");
#endif
    return *argument ? strdup(argument) : NULL;
}
