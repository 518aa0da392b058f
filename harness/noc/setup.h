/* setup.h: a program as the machine takes it: the cores with their code, and what the host writes before a launch. It
 * is what a written case, a generated handshake or a test's own machine code all come to. It borrows the code; the
 * lists are stb_ds arrays. */
#ifndef LLKFUZZ_HARNESS_NOC_SETUP_H
#define LLKFUZZ_HARNESS_NOC_SETUP_H

#include "arch/noc/machine.h"
#include "base/memory.h"

enum { SETUP_ARGS_MAX = 8, SETUP_GUARD_BYTES = 64 };

/* A core runs in two phases, each ended by an `ecall`: the firmware's part of a launch, and then the kernel. No kernel
 * starts before every core has finished the first. */
struct setup_core {
    uint32_t worker;
    uint32_t kernel; /* the program's; cores with the same one have the same code */
    struct noc_code *code;
    uint32_t args[SETUP_ARGS_MAX]; /* for the firmware */
};

struct setup_write {
    struct noc_span span;
    const void *bytes;
};

enum region_kind { REGION_BUFFER, REGION_SEMAPHORE, REGION_CB, REGION_ARGUMENTS };

/* Addresses that have a name, the same in every L1 or in every DRAM bank. Buffers have a guard after them. */
struct setup_region {
    enum region_kind kind;
    const char *name;
    bool in_dram;
    uint32_t address, size;
};

struct noc_setup {
    struct chip_facts facts;
    bool strict, dynamic_noc;
    uint32_t launches;
    struct setup_core *cores;   /* those of one worker are next to each other */
    struct setup_write *writes; /* before the first launch */
    struct noc_update *signals; /* set before every launch */
    struct setup_region *regions;
    struct arena arena;
};

void noc_setup_free(struct noc_setup *setup);
/* The region that holds the span's first byte, or has it in its guard; NULL if there is none. */
const struct setup_region *noc_setup_region(const struct noc_setup *setup, struct noc_span span);
/* The part of the span that lies in a buffer's guard; false if none does. */
bool noc_setup_overrun(const struct noc_setup *setup, struct noc_span span, struct noc_span *beyond);

#endif
