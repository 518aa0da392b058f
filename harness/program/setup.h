/* setup.h: a program as a system takes it: the cores with their code, and what the host writes before a launch. It
 * is what a written case, a generated handshake or a test's own machine code all come to. It borrows the code; the
 * lists are stb_ds arrays. */
#ifndef LLKFUZZ_HARNESS_PROGRAM_SETUP_H
#define LLKFUZZ_HARNESS_PROGRAM_SETUP_H

#include "arch/system.h"
#include "generators/program/program.h"
#include "harness/program/buffer.h"
#include "oracles/memory/map.h"
#include "oracles/noc/contents.h"

enum { SETUP_GUARD_BYTES = 64, SETUP_THREADS = THREAD_PACK + 1 };

/* What the firmware is told (harness/guest/noc/launch.h). What the addresses point at is in tt-metal's own layout. */
struct launch_args {
    uint32_t logical_x, logical_y;
    uint32_t leads; /* it does what is done once for a worker: a data-movement core, if the worker has one */
    uint32_t args, common_args, semaphores;
    uint32_t cbs, cb_mask[2];             /* four words for each index; and the indices in use, low half first */
    uint32_t bank_tables, coordinate_map; /* unless the image was built with them */
    uint32_t arg_count, common_arg_count; /* for the watcher's asserts */
    uint32_t profile_buffer;              /* in a profiled build, the firmware puts here where its markers go */
};

enum { SETUP_ARGS_MAX = sizeof(struct launch_args) / sizeof(uint32_t) };

/* A core runs in two phases, each ended by an `ecall`: the firmware's part of a launch, and then the kernel. No kernel
 * starts before every core has finished the first. */
struct setup_core {
    uint32_t worker;
    uint32_t kernel; /* the program's; cores with the same one have the same code */
    struct hart_code *code;
    union {
        uint32_t args[SETUP_ARGS_MAX];
        struct launch_args launch;
    };
    enum core_kind kind;
};

/* Shown what coprocessors do. `begin` is asked for each as a run starts. It gives what `see` then gets with each event
 * of that run, or NULL to see none. */
struct compute_observer {
    void *context;
    void *(*begin)(void *context, const struct tile *tile);
    void (*see)(void *watched, const struct event *event);
};

struct setup_write {
    struct noc_span span;
    const void *bytes;
};

enum region_kind { REGION_BUFFER, REGION_SEMAPHORE, REGION_CB, REGION_ARGUMENTS, REGION_SCRATCHPAD, REGION_TENSOR };

/* Addresses that have a name, the same in every L1 or in every DRAM bank. Buffers have a guard after them. */
struct setup_region {
    enum region_kind kind;
    const char *name;
    bool in_dram;
    uint32_t address, size;
    bool expects;                          /* only the deliveries may land in it */
    uint32_t pages, page_stride;           /* if it is interleaved over the DRAM banks; else 0 */
    const struct program_buffer *declared; /* of a REGION_BUFFER */
    /* The rest is set only for a script's launch. */
    struct core_set cores;            /* that have it, unless it is a tensor */
    const struct host_buffer *buffer; /* of a REGION_TENSOR, which stands for any buffer that the host has allocated */
    bool is_input, is_output; /* of the device operation. An input may be written too, by an op that works in place */
};

struct noc_setup {
    struct chip_facts facts;
    bool strict, dynamic_noc;
    uint32_t launches;
    struct setup_core *cores;   /* those of one worker are next to each other */
    struct setup_write *writes; /* before the first launch */
    struct noc_update *signals; /* set before every launch */
    struct setup_region *regions;
    const struct storage *memory; /* as earlier programs left it; borrowed, and NULL for a fresh chip */
    const struct compute_observer *compute_observer; /* borrowed, and may be NULL */
    bool unguarded;                  /* the regions lie where a real host put them, with no room between */
    bool lacks_tensors;              /* it is a script's launch, whose host did not tell which buffers were live */
    struct noc_span *patterned;      /* as in the storage */
    struct noc_span *unwritten;      /* marked so before the first launch, besides what is in `memory` */
    struct memory_map map;           /* an extent's region is an index into `regions` */
    const struct host_buffer *freed; /* borrowed: buffers that a script has given back, the latest last */
    size_t freed_count;
    bool checks_contents;
    struct noc_delivery *deliveries; /* sorted; an `entry` is an index into the program's `expected` */
    struct arena arena;
};

/* Adds the core as that processor. A worker's three compute threads come in a row, and then get their queues. */
void noc_setup_add_core(struct noc_setup *setup, struct setup_core core, enum processor processor);
/* Gives a fresh storage what the host writes before the first launch. */
void noc_setup_fill(const struct noc_setup *setup, struct storage *storage);
void noc_setup_free(struct noc_setup *setup);
/* The region that holds the span's first byte, or has it in its guard; NULL if there is none. */
const struct setup_region *noc_setup_region(const struct noc_setup *setup, struct noc_span span);

#endif
