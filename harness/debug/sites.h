/* sites.h: the run-time assert sites in a chip's sources, found by reading them, and the way from a trap to its
 * site. The list is in order of file and line, never changes once made, and owns its strings. */
#ifndef LLKFUZZ_HARNESS_DEBUG_SITES_H
#define LLKFUZZ_HARNESS_DEBUG_SITES_H

#include "base/memory.h"
#include "base/outcome.h"
#include "harness/build/tree.h"
#include "harness/debug/binary.h"

enum site_layer {
    LAYER_CORE,         /* the headers directly in llk_lib/ and common/inc/ */
    LAYER_COMMON,       /* shared by the chips: tt-llk/common/ */
    LAYER_API,          /* the headers directly in llk_api/ */
    LAYER_IO,           /* llk_io/ */
    LAYER_SFPU,         /* sfpu/ and llk_sfpu/ */
    LAYER_HAL,          /* llk_lib/hal/ */
    LAYER_EXPERIMENTAL, /* any experimental/ */
    LAYER_COUNT,
};

struct site {
    struct place place; /* of the macro's name */
    unsigned last_line;
    enum site_layer layer;
    const char *text;      /* the whole macro call, on one line */
    const char *condition; /* its first argument, without comments or white space: stable when lines move */
};

struct sites {
    struct site *items;
    size_t count;
    struct arena arena;
};

const char *site_layer_name(enum site_layer layer);

bool sites_scan(const struct tree *tree, enum chip chip, struct sites *sites, struct error *error);
void sites_free(struct sites *sites);

/* The site that `trap` belongs to, in any assert mode; NULL if it is none of them. `blamed` is where a person should
 * look, even then: the site itself or, for an out-of-line site that only traps for its callers (the shape tables),
 * the caller. Its strings belong to `sites` or to `binary`. */
const struct site *sites_locate(const struct sites *sites, struct binary *binary, struct trap trap,
                                struct place *blamed);

/* Sets reached[i] for each site i whose condition was evaluated at an address for which `executed` holds. */
void sites_mark_reached(const struct sites *sites, struct binary *binary, bool (*executed)(void *context, uint32_t pc),
                        void *context, bool *reached);

#endif
