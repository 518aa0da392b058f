#include "oracles/memory/walks.h"

#include "base/memory.h"

/* What the host may leave between two, to align the second. */
enum { GAP_BYTES_MAX = 64 };

void walks_start(struct walks *walks)
{
    index_map_clear(&walks->index);
    ARRAY_CLEAR(walks->of);
}

void walks_free(struct walks *walks)
{
    index_map_free(&walks->index);
    arrfree(walks->of);
}

/* One statement may serve several buffers in turn. It is taken to have overrun one only if it goes on at an even pace,
 * or has pages of that one in hand; and never if its RISC has reserved or waited for the next. */
static bool crosses(const struct statement_walk *walk, const struct windows *windows, uint32_t event,
                    struct noc_span span, const struct extent *extent)
{
    const struct extent *from = walk->extent;
    const uint32_t core = windows->faults->trace->events[event].core, step = span.address - walk->address;
    if (walk->has_crossed ? step != walk->step
                          : extent->address - (from->address + from->size) >= GAP_BYTES_MAX || step > from->size) {
        return false;
    }
    return windows_use(windows, core, span.address) == WINDOW_NEVER &&
           (step == walk->step || windows_use(windows, core, from->address) == WINDOW_OPEN);
}

const struct extent *walks_access(struct walks *walks, const struct windows *windows, uint32_t event,
                                  struct noc_span span, bool writes, const struct extent *extent)
{
    const struct noc_event *at = &windows->faults->trace->events[event];
    const uint64_t key = (uint64_t)at->site << 32 | (uint32_t)at->core << 1 | writes;
    const uint32_t index = index_map_get(&walks->index, key);
    if (index == INDEX_NONE) {
        index_map_put(&walks->index, key, (uint32_t)arrlenu(walks->of));
        arrput(walks->of, ((struct statement_walk){extent, span.address}));
        return NULL;
    }
    struct statement_walk *walk = &walks->of[index];
    const bool has_crossed = extent != walk->extent && crosses(walk, windows, event, span, extent);
    const uint32_t step = extent == walk->extent || has_crossed ? span.address - walk->address : 0;
    *walk = (struct statement_walk){has_crossed ? walk->extent : extent, span.address, step, has_crossed};
    return has_crossed ? walk->extent : NULL;
}
