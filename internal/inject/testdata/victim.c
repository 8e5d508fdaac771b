// A process that checks its own soundness. It answers each line of input with its counts, and aborts on any damage.
// Its argument is a mode: idle, busy, timed, epoll, thread, spinning, locked or contained.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/mman.h>
#include <sys/mount.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define CHECK(condition) ((condition) ? (void)0 : (printf("broken: %s\n", #condition), abort()))

int calls; // the library counts here
static _Atomic int signals, rounds;
static int interruptions;
static const char *mode;

static int in(const char *name) {
    return strcmp(mode, name) == 0;
}

static void count(int number) {
    signals += number > 0;
}

#ifdef __aarch64__
// Polls with known values in the registers, and checks that they are still there.
static long watchfulPoll(struct pollfd *input, long timeout) {
    unsigned char before[16], after[16];
    for (int i = 0; i < 16; i++)
        before[i] = (unsigned char)(i + 1);
    struct timespec left = {0, timeout * 1000000};
    long rounding = 3 << 22, roundingAfter, carry;
    errno = EDOM;
    register long result __asm__("x0") = (long)input, count __asm__("x1") = 1;
    register struct timespec *limit __asm__("x2") = timeout < 0 ? NULL : &left;
    register long mask __asm__("x3") = 0, number __asm__("x8") = SYS_ppoll;
    register long x7 __asm__("x7") = 7, x16 __asm__("x16") = 16, x17 __asm__("x17") = 17;
    __asm__ volatile("msr fpcr, %[rounding]; ldr q3, [%[before]]; cmp xzr, xzr; svc 0; cset %[carry], cs;"
                     "str q3, [%[after]]; mrs %[roundingAfter], fpcr; msr fpcr, xzr"
                     : "+r"(result), "+r"(count), "+r"(limit), "+r"(mask), "+r"(number), "+r"(x7), "+r"(x16),
                       "+r"(x17), [carry] "=&r"(carry), [roundingAfter] "=&r"(roundingAfter)
                     : [before] "r"(before), [after] "r"(after), [rounding] "r"(rounding)
                     : "v3", "memory", "cc");
    const long got = result;
    CHECK(count == 1 && mask == 0 && number == SYS_ppoll && x7 == 7 && x16 == 16 && x17 == 17 && carry == 1);
    CHECK(errno == EDOM);
    CHECK(memcmp(before, after, sizeof before) == 0);
    CHECK(roundingAfter == rounding);
    return got;
}
#else
// Polls with known values in the registers and the red zone, and checks that they are still there.
static long watchfulPoll(struct pollfd *input, long timeout) {
    unsigned char before[64], after[64];
    unsigned rounding = 0x7f80, roundingAfter, normal = 0x1f80;
    for (int i = 0; i < 64; i++)
        before[i] = after[i] = (unsigned char)(i + 1);
    const long width = __builtin_cpu_supports("avx512f") ? 64 : __builtin_cpu_supports("avx") ? 32 : 16;
    long result = 7, count = 1, milliseconds = timeout, bx = 3, zone = 0;
    struct pollfd *first = input;
    errno = EDOM;
    register long r8 __asm__("r8") = 8, r9 __asm__("r9") = 9, r10 __asm__("r10") = 10;
    __asm__ volatile("ldmxcsr %[rounding]; movdqu %[before], %%xmm3;"
                     "cmpq $32, %[width]; jb 1f; vmovdqu %[before], %%ymm3; je 1f; vmovdqu64 %[before], %%zmm3; 1:"
                     "movq $42, -128(%%rsp); stc; syscall; movq -128(%%rsp), %%rcx; adcq %%rcx, %[zone];"
                     "movdqu %%xmm3, %[after];"
                     "cmpq $32, %[width]; jb 2f; vmovdqu %%ymm3, %[after]; je 2f; vmovdqu64 %%zmm3, %[after]; 2:"
                     "stmxcsr %[roundingAfter]; ldmxcsr %[normal]"
                     : "+a"(result), "+D"(first), "+S"(count), "+d"(milliseconds), "+b"(bx), "+r"(r8), "+r"(r9),
                       "+r"(r10), [zone] "+m"(zone), [after] "+m"(after), [roundingAfter] "=m"(roundingAfter)
                     : [before] "m"(before), [width] "m"(width), [rounding] "m"(rounding), [normal] "m"(normal)
                     : "rcx", "r11", "xmm3", "memory", "cc");
    CHECK(r8 == 8 && r9 == 9 && r10 == 10);
    CHECK(first == input && count == 1 && milliseconds == timeout && bx == 3);
    CHECK(zone == 43);
    CHECK(errno == EDOM);
    CHECK(memcmp(before, after, sizeof before) == 0);
    CHECK(roundingAfter == rounding);
    return result;
}
#endif

static void churn(void) {
    void *blocks[64];
    for (int i = 0; i < 64; i++)
        blocks[i] = malloc(2000 + 100 * (size_t)i); // too large for the caches that take no lock
    for (int i = 0; i < 64; i++)
        free(blocks[i]);
    void *library = dlopen("libm.so.6", RTLD_NOW);
    CHECK(library);
    dlclose(library);
    rounds++;
}

static void *work(void *unused) {
    for (;; usleep(500))
        churn();
    return unused;
}

static void *serve(void *unused) {
    struct pollfd input = {0, POLLIN, 0};
    struct epoll_event event = {EPOLLIN, {0}};
    const int epoll = epoll_create1(0);
    epoll_ctl(epoll, EPOLL_CTL_ADD, 0, &event);
    puts("ready");
    for (char line[16];;) {
        while (in("spinning"))
            usleep(1000);
        if (in("busy"))
            churn();
        long result = in("epoll") ? epoll_wait(epoll, &event, 1, -1)
                                  : watchfulPoll(&input, in("busy")    ? 0
                                                         : in("timed") ? 300
                                                                       : -1);
        CHECK(result == 0 || result == 1 || result == -EINTR || (in("epoll") && errno == EINTR));
        interruptions += result < 0;
        if (result == 0 && in("timed"))
            puts("timeout");
        if (result == 1 && read(0, line, sizeof line) <= 0)
            exit(0);
        if (result == 1)
            printf("%d %d %d %d\n", calls, signals, interruptions, rounds);
    }
    return unused;
}

int main(int argc, char **argv) {
    mode = argv[1];
    setvbuf(stdout, NULL, _IOLBF, 0);
    signal(SIGRTMAX, count);
    prctl(PR_SET_PTRACER, PR_SET_PTRACER_ANY); // for a machine with Yama
    if (in("locked"))
        prctl(PR_SET_DUMPABLE, 0);
    if (in("contained") && argc > 2) {
        CHECK(unshare(CLONE_NEWNS) == 0 || unshare(CLONE_NEWUSER | CLONE_NEWNS) == 0);
        CHECK(mount(NULL, "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0);
        CHECK(mount("none", argv[2], "tmpfs", 0, NULL) == 0);
    }
    // The C library once more, as data, below the real one.
    Dl_info libc;
    if (dladdr((void *)puts, &libc))
        mmap((void *)0x10000000, 4 << 20, PROT_READ, MAP_PRIVATE, open(libc.dli_fname, O_RDONLY), 0);

    pthread_t thread;
    if (in("thread")) {
        pthread_create(&thread, NULL, serve, NULL);
        pthread_join(thread, NULL);
    }
    for (int i = 0; i < 3 && in("busy"); i++)
        pthread_create(&thread, NULL, work, NULL);
    serve(NULL);
}
