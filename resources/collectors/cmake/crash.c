/* Linked into each program. One that crashes or is stopped writes no stack, and no counters of GCC's, by itself. */
#define _GNU_SOURCE

#include <execinfo.h>
#include <fcntl.h>
#include <link.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void __gcov_dump(void);

static pid_t firstProcess;

struct Place {
    int file;
    ElfW(Addr) address;
};

static int writePlace(struct dl_phdr_info* module, size_t size, void* data)
{
    const struct Place* place = data;
    const ElfW(Addr) offset = place->address - module->dlpi_addr;
    char program[4096] = "";
    (void)size;
    for (int index = 0; index < module->dlpi_phnum; ++index) {
        const ElfW(Phdr)* segment = &module->dlpi_phdr[index];
        if (segment->p_type != PT_LOAD || offset - segment->p_vaddr >= segment->p_memsz)
            continue;
        if (!*module->dlpi_name && readlink("/proc/self/exe", program, sizeof program - 1) < 0)
            return 1;
        dprintf(place->file, "%lx %s\n", (unsigned long)offset, *program ? program : module->dlpi_name);
        return 1;
    }
    return 0;
}

static void saveAndDie(int number)
{
    void* frames[64];
    /* Forked children, such as those of death tests, are meant to die. */
    if (getpid() == firstProcess) {
        struct Place place = {open(getenv("FAULTLINE_STACK"), O_WRONLY | O_CREAT | O_TRUNC, 0600), 0};
        const int count = backtrace(frames, 64);
        dprintf(place.file, "%d\n", number);
        /* The first two frames are this handler and the kernel's return from it. Those after the third are return
           addresses, which lie just past their calls. */
        for (int index = 2; index < count && place.file >= 0; ++index) {
            place.address = (ElfW(Addr))frames[index] - (index > 2);
            dl_iterate_phdr(writePlace, &place);
        }
    }
#ifndef __clang__
    __gcov_dump();
#endif
    raise(number);
}

__attribute__((constructor)) static void catchCrashes(void)
{
    static char spare[1 << 20]; /* for when the stack itself has overflowed */
    static const int signals[] = {SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL, SIGTRAP, SIGXCPU};
    const stack_t stack = {.ss_sp = spare, .ss_size = sizeof spare};
    const struct sigaction action = {.sa_handler = saveAndDie, .sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER};
    void* frame;
    if (!getenv("FAULTLINE_STACK"))
        return;
    firstProcess = getpid();
    backtrace(&frame, 1); /* loads the unwinder while that is still safe */
    sigaltstack(&stack, NULL);
    for (size_t index = 0; index < sizeof signals / sizeof *signals; ++index)
        sigaction(signals[index], &action, NULL);
}
