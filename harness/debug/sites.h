/* sites.h: the run-time assert sites in a chip's sources, found by reading them, and the way from a trap to its
 * site. The list is in order of file and line, never changes once made, and owns its strings. */
#ifndef LLKFUZZ_HARNESS_DEBUG_SITES_H
#define LLKFUZZ_HARNESS_DEBUG_SITES_H

#include "base/memory.h"
#include "base/outcome.h"
#include "harness/debug/binary.h"
#include "harness/tree/tree.h"

enum site_layer {
    LAYER_CORE,         /* the headers directly in llk_lib/ and common/inc/ */
    LAYER_COMMON,       /* shared by the chips: tt-llk/common/ */
    LAYER_API,          /* the headers directly in llk_api/ */
    LAYER_IO,           /* llk_io/ */
    LAYER_SFPU,         /* sfpu/ and llk_sfpu/ */
    LAYER_HAL,          /* llk_lib/hal/, and any folder not named here */
    LAYER_EXPERIMENTAL, /* any experimental/ */
    LAYER_COMPUTE,      /* the compute API: hw/inc/api/compute/, less what is for other chips */
    LAYER_COUNT,
};

struct site {
    struct place place; /* of the macro's name */
    unsigned last_line;
    enum site_layer layer;
    const char *text;       /* the whole macro call, on one line */
    const char *condition;  /* its first argument, without comments or white space: stable when lines move */
    bool traps_for_callers; /* it always fails, and is all that its function does */
};

/* Lines whose code is a site's: its own or, if it lies in a macro (which is then its `function`), each use of that. */
struct site_span {
    const char *file;
    unsigned line, last_line;
    size_t site;
};

struct sites {
    struct site *items;
    size_t count;
    struct site_span *spans; /* in order of file and line */
    size_t span_count;
    struct arena arena;
};

const char *site_layer_name(enum site_layer layer);

bool sites_scan(const struct tree *tree, enum chip chip, struct sites *sites, struct error *error);
void sites_free(struct sites *sites);

/* The site that `trap` belongs to, in any assert mode; NULL if it is none of them. `blamed` is where a person should
 * look, even then: the site itself or, for an out-of-line site that only traps for its callers (the shape tables),
 * the caller; for a site in a macro, the macro's use. Its strings belong to `sites` or to `binary`. A trap has one
 * return address, which the watcher's own call may use up: an out-of-line site is then blamed itself. */
const struct site *sites_locate(const struct sites *sites, struct binary *binary, struct trap trap,
                                struct place *blamed);

/* The same from a whole stack, innermost frame first. `frame` is where the failed assert is, site or not: the first
 * frame past the functions that implement ASSERT, or `depth` if there is none. */
const struct site *sites_find(const struct sites *sites, const struct place *stack, size_t depth, size_t *frame);

/* Sets reached[i] for each site i whose condition was evaluated at an address for which `executed` holds. A condition
 * that the compiler folded away counts only if it left a row in the line table. */
void sites_mark_reached(const struct sites *sites, struct binary *binary, bool (*executed)(void *context, uint32_t pc),
                        void *context, bool *reached);

#endif
