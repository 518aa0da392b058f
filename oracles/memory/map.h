/* map.h: what the kernels of one launch own: the buffers, circular buffers, scratchpads and semaphores in each L1 and
 * DRAM channel, the parts of the firmware's L1 that are open to them, and each RISC's arguments and local memory. It is
 * the same in every schedule. `struct memory_map map = {0}` is empty; the lists are stb_ds arrays, and its own. */
#ifndef LLKFUZZ_ORACLES_MEMORY_MAP_H
#define LLKFUZZ_ORACLES_MEMORY_MAP_H

#include "arch/noc/grid.h"

enum { MAP_MEMORIES = NOC_FIRST_DRAM + NOC_DRAM_BANKS_MAX };

enum extent_kind {
    EXTENT_PLAIN,      /* whatever is left in it is the kernels' own business */
    EXTENT_SCRATCHPAD, /* likewise */
    EXTENT_CB,         /* likewise */
    EXTENT_READ_ONLY,  /* of the firmware's */
    EXTENT_INPUT,      /* which an op may also write, in place */
    EXTENT_OUTPUT,     /* whose elements must all be written */
    EXTENT_RESULT,    /* a buffer of a case that does not say what it is for: what kernels put there counts as output */
    EXTENT_UNCHECKED, /* it may hold the host's tensors, of which nothing is known */
};

/* Bytes that belong together. Extents may overlap, as a circular buffer does with the tensor that it lies on. */
struct extent {
    uint32_t address, size;
    enum extent_kind kind;
    uint32_t region; /* for whoever names it; INDEX_NONE if it has no name */
};

struct map_cb {
    uint32_t index, address, pages, page_size;
    bool is_on_tensor;
};

struct map_core {
    uint32_t worker, kernel;
    uint32_t risc;              /* the core itself or, for a compute thread's queue, the RISC that feeds it */
    struct noc_span args[2];    /* its own and the common ones, as far as the host has set them */
    uint32_t semaphores;        /* where the first would be. All arguments lie below */
    uint32_t local_bytes;       /* of the real RISC; 0 if that is not known */
    uint32_t variable_bytes;    /* that the real RISC is sure to keep there too */
    uint32_t cb_table, cb_step; /* where it keeps its pointers into circular buffers; 0 if it has none */
};

struct memory_map {
    bool is_checked; /* else nothing is judged */
    uint32_t l1_start;
    struct extent *firmware; /* in every L1 */
    struct extent *extents[MAP_MEMORIES];
    struct map_cb *cbs[NOC_WORKERS_MAX];
    struct map_core *cores;
};

/* How an access lies. */
struct map_place {
    const struct extent *extent; /* that holds it, or that it overruns; NULL if there is none, or for an argument */
    struct noc_span stray;       /* the first bytes that it must not touch; their size is 0 if there are none */
    struct noc_span meant;       /* if there are: the part of it that the kernel may have been after */
};

/* It is joined to the last, if it carries on from that. */
void memory_map_add(struct memory_map *map, uint32_t memory, struct extent extent);
void memory_map_free(struct memory_map *map);
struct map_place memory_map_find(const struct memory_map *map, uint32_t core, struct noc_span span, bool writes);
bool memory_map_meets_cb(const struct memory_map *map, struct noc_span span);

#endif
