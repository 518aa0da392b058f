/* program.h: one launchable program, as tt-metal's host would set it up: buffers, semaphores, circular buffers and
 * kernels, with every address and argument worked out. Written and generated cases both come to this. All of it lies
 * in its own arena, but for the strings and nodes that it borrows from its case. */
#ifndef LLKFUZZ_GENERATORS_PROGRAM_PROGRAM_H
#define LLKFUZZ_GENERATORS_PROGRAM_PROGRAM_H

#include "arch/noc/grid.h"
#include "arch/tables/formats.h"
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
    PROGRAM_RANK_MAX = 8,
    PROGRAM_EXPECTED_MAX = 65536,
    PROGRAM_EXPECTED_BYTES_MAX = 512 << 20,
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

/* A tensor of pages that is cut into shards. Those at its far edges are padded to the same size. */
struct program_sharding {
    uint32_t rank; /* 0 if the buffer is not sharded */
    uint32_t shape[PROGRAM_RANK_MAX], shard_shape[PROGRAM_RANK_MAX];
    bool contiguous; /* each bank takes an equal run of shards; otherwise they are dealt in turn */
    uint32_t bank_count;
    uint8_t banks[NOC_WORKERS_MAX]; /* workers, or DRAM banks */
};

static inline uint32_t program_volume(const uint32_t *sides, uint32_t rank)
{
    uint32_t volume = 1;
    for (uint32_t axis = 0; axis < rank; axis++) {
        volume *= sides[axis];
    }
    return volume;
}

static inline uint32_t program_shards_along(const struct program_sharding *sharding, uint32_t axis)
{
    return (sharding->shape[axis] + sharding->shard_shape[axis] - 1) / sharding->shard_shape[axis];
}

static inline uint32_t program_shard_count(const struct program_sharding *sharding)
{
    uint32_t count = 1;
    for (uint32_t axis = 0; axis < sharding->rank; axis++) {
        count *= program_shards_along(sharding, axis);
    }
    return count;
}

struct program_buffer {
    const char *name;
    bool in_dram;
    uint32_t pages, page_stride; /* 0 pages unless it is interleaved or sharded */
    struct core_set cores;       /* if it is neither */
    uint32_t address, size;      /* in each L1 or bank */
    const uint32_t *contents;    /* its first words, page after page */
    size_t content_count;
    bool patterned; /* it starts as a fixed pattern, which differs from place to place, and not as zeros */
    struct program_sharding sharding;
    uint32_t bytes_given; /* the size of a page or, if it has none, of the buffer, as the case has it */
    enum { PURPOSE_UNSTATED, PURPOSE_OUTPUT, PURPOSE_SCRATCH } purpose; /* from its key `output` */
};

/* The first word of TensorAccessorArgs. What is late comes in the common arguments. */
enum {
    ACCESSOR_SHARDED = 1 << 0,
    ACCESSOR_IN_DRAM = 1 << 1,
    ACCESSOR_LATE_RANK = 1 << 2,
    ACCESSOR_LATE_BANK_COUNT = 1 << 3,
    ACCESSOR_LATE_SHAPE = 1 << 4,
    ACCESSOR_LATE_SHARD_SHAPE = 1 << 5,
    ACCESSOR_LATE_BANKS = 1 << 6,
    ACCESSOR_LATE_PAGE_SIZE = 1 << 7,
};

/* Adds a buffer's TensorAccessorArgs to two stb_ds arrays. */
void program_accessor_args(const struct noc_grid *grid, const struct program_buffer *buffer, unsigned late,
                           uint32_t **compile_args, uint32_t **common_args);

/* Where some bytes start, in the case's own terms. oracles/noc/placement.h works out where that is on the chip. */
struct program_place {
    enum { PLACE_ON_CORE, PLACE_IN_PAGE, PLACE_IN_SHARD } kind;
    const struct program_buffer *buffer; /* NULL for a circular buffer or a bare address */
    uint32_t index;                      /* of the worker, the page or the shard */
    uint32_t address;                    /* on a core: what the offset counts from */
    uint32_t offset;
};

/* Bytes that a transfer must deliver: `words` or, if that is NULL, what `from` held before the first launch. */
struct program_expected {
    struct program_place to, from;
    const uint32_t *words;
    uint32_t bytes;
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
    PROCESSOR_DM7 = PROCESSOR_DM2 + NOC_HARTS - NOC_FIRST_DM_CORE - 1,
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
    return processor >= PROCESSOR_DM2 ? NOC_FIRST_DM_CORE + (uint32_t)(processor - PROCESSOR_DM2) : 0;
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
    bool is_reproducer;                   /* its case has a schedule */
    uint32_t semaphore_base, config_base; /* the latter has program_config_bytes for arguments and the like */
    struct program_buffer *buffers;
    struct program_semaphore *semaphores; /* a semaphore's id is its index */
    struct program_cb *cbs;
    struct program_kernel *kernels;
    size_t buffer_count, semaphore_count, cb_count, kernel_count;
    bool checks_contents;
    const struct program_expected *expected;
    size_t expected_count;
    struct arena arena;
};

enum { PROGRAM_CONFIG_BYTES = 16384 };

/* Quasar has twice as many kernels on a worker. */
static inline uint32_t program_config_bytes(const struct noc_grid *grid)
{
    return grid->has_dm_cores ? 2 * PROGRAM_CONFIG_BYTES : PROGRAM_CONFIG_BYTES;
}

#endif
