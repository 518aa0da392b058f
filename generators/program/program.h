/* program.h: one launchable program, as tt-metal's host would set it up: buffers, semaphores, circular buffers and
 * kernels, with every address and argument worked out. Written and generated cases both come to this. All of it lies
 * in its own arena, but for the strings and nodes that it borrows from its case. */
#ifndef LLKFUZZ_GENERATORS_PROGRAM_PROGRAM_H
#define LLKFUZZ_GENERATORS_PROGRAM_PROGRAM_H

#include "arch/formats.h"
#include "arch/noc/grid.h"
#include "base/yaml.h"

/* Past these a case is refused. */
enum {
    PROGRAM_BUFFERS_MAX = 256,
    PROGRAM_SEMAPHORES_MAX = 64,
    PROGRAM_KERNELS_MAX = 512,
    PROGRAM_ARGS_MAX = 512,
    PROGRAM_BOXES_MAX = 256,
    PROGRAM_LAUNCHES_MAX = 64,
    PROGRAM_CONTENTS_MAX = 65536,
};

/* Nothing is placed this near the end of a buffer, so that an overrun lands in no other. */
enum { PROGRAM_GUARD_BYTES = 64 };
enum { PROGRAM_TILE_SIDE = 32, PROGRAM_THREADS = 3 };

struct core_set {
    uint64_t bits[NOC_WORKERS_MAX / 64];
};

static inline bool core_set_has(const struct core_set *set, uint32_t worker)
{
    return set->bits[worker / 64] >> worker % 64 & 1;
}

static inline void core_set_add(struct core_set *set, uint32_t worker)
{
    set->bits[worker / 64] |= UINT64_C(1) << worker % 64;
}

struct program_buffer {
    const char *name;
    bool in_dram;
    uint32_t pages, page_stride; /* 0 pages if it is not interleaved */
    struct core_set cores;       /* unless it is */
    uint32_t address, size;      /* in each L1 or bank */
    const uint32_t *contents;    /* its first words, page after page */
    size_t content_count;
};

struct program_semaphore {
    const char *name;
    struct core_set cores;
    uint32_t initial;
};

struct program_cb {
    uint32_t index, address, pages, page_size;
    enum format format;
    uint32_t tile_rows, tile_columns;
    struct core_set cores;
};

/* As tt-metal numbers them. A case's compute kernel is three kernels here, one for each thread. */
enum processor {
    PROCESSOR_BRISC,
    PROCESSOR_NCRISC,
    PROCESSOR_UNPACK,
    PROCESSOR_MATH,
    PROCESSOR_PACK,
    PROCESSOR_COUNT,                 /* of a worker of Wormhole or Blackhole */
    PROCESSOR_DM2 = PROCESSOR_COUNT, /* Quasar's, whose firmware keeps DM0 and DM1 */
    PROCESSOR_DM7 = PROCESSOR_DM2 + NOC_HARTS - NOC_FIRST_MOVER - 1,
    PROCESSOR_KINDS
};
extern const char *const processor_names[PROCESSOR_KINDS];

static inline bool processor_computes(enum processor processor)
{
    return processor >= PROCESSOR_UNPACK && processor <= PROCESSOR_PACK;
}

/* 0 unless it is a data-movement core of Quasar's. */
static inline uint32_t processor_hart(enum processor processor)
{
    return processor >= PROCESSOR_DM2 ? NOC_FIRST_MOVER + (uint32_t)(processor - PROCESSOR_DM2) : 0;
}

static inline enum thread processor_thread(enum processor processor)
{
    return (enum thread)(processor - PROCESSOR_UNPACK);
}

/* In the words of tt-metal's ComputeConfig. */
struct compute_settings {
    const char *math_fidelity;
    bool fp32_dest_acc_en, dst_full_sync_en, math_approx_mode, bfp8_pack_precise;
    uint64_t unpack_to_dest; /* a set of circular buffers */
};

struct program_words {
    const uint32_t *words;
    size_t count;
};

struct program_define {
    const char *name, *value;
};

enum source_root { SOURCE_IN_CASE, SOURCE_IN_TREE, SOURCE_IN_LLKFUZZ };

struct program_kernel {
    const struct node *node; /* of its source, for messages */
    enum source_root root;
    const char *source; /* relative to the root, or absolute */
    enum processor processor;
    uint32_t noc;
    struct compute_settings compute;
    struct core_set cores;
    struct program_words compile_args, common_args;
    struct program_words *args; /* for each worker */
    struct program_define *defines, *named_args;
    size_t define_count, named_arg_count;
};

struct program {
    const struct noc_grid *grid;
    const char *folder;     /* that SOURCE_IN_CASE means */
    const char *parameters; /* "rounds = 2, workers = 3", or "" */
    uint32_t launches;
    bool l1_cache, dynamic_noc;
    uint32_t semaphore_base, config_base; /* the latter has program_config_bytes for arguments and the like */
    struct program_buffer *buffers;
    struct program_semaphore *semaphores; /* a semaphore's id is its index */
    struct program_cb *cbs;
    struct program_kernel *kernels;
    size_t buffer_count, semaphore_count, cb_count, kernel_count;
    struct arena arena;
};

enum { PROGRAM_CONFIG_BYTES = 16384 };

/* Quasar has twice as many kernels on a worker. */
static inline uint32_t program_config_bytes(const struct noc_grid *grid)
{
    return grid->has_movers ? 2 * PROGRAM_CONFIG_BYTES : PROGRAM_CONFIG_BYTES;
}

#endif
