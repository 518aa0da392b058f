/* buffer.h: a buffer as tt-metal's host allocated it: where each of its pages lies and, if it holds a tensor, which of
 * its bytes are elements and which are padding. The allocator reserves `bank_bytes` from `address` in every bank; only
 * the runs are the buffer's own. Plain data, whose strings and runs belong to whoever made it. */
#ifndef LLKFUZZ_HARNESS_PROGRAM_BUFFER_H
#define LLKFUZZ_HARNESS_PROGRAM_BUFFER_H

#include "base/memory.h"
#include "base/noc_trace.h"

enum { BUFFER_RANK_MAX = 8 };

/* `count` pages, `page_stride` bytes apart in one L1 or DRAM channel. */
struct buffer_run {
    uint32_t memory, address, count;
    uint32_t first_page, page_step; /* their numbers. The step is 0 if those are not known */
};

struct buffer_type {
    const char *name; /* ttnn's: "bfloat16" */
    uint32_t bits;
    enum { TYPE_UNSIGNED, TYPE_SIGNED, TYPE_FLOAT, TYPE_BLOCK } family;
};

struct host_buffer {
    bool in_dram;
    uint32_t address, bank_bytes;
    uint32_t page_bytes, page_stride;
    const struct buffer_run *runs; /* none if the pages are not known: any of the reserved bytes may then be its own */
    size_t run_count;
    uint64_t page_count;
    const struct buffer_type *type; /* NULL unless it is known to hold a tensor; as it was made, and not any view */
    uint32_t shape[BUFFER_RANK_MAX], rank;
    bool tiled;
    bool is_sharded;      /* a bank that has any of its pages then has all of `bank_bytes`, the rest being padding */
    const char *variable; /* that the script last had it in, or "" */
    const char *origin;   /* "ttnn.add at model.py:12" if a launch made it, or "" */
};

/* Where a byte lies in a buffer. */
struct buffer_place {
    uint32_t page, offset; /* the offset may be past `page_bytes`, in the room before the next page */
    bool is_numbered;      /* else `page` means nothing */
};

/* NULL for a name that is not known. */
const struct buffer_type *buffer_type_named(const char *name);

/* False if the byte is in none of the runs. */
bool buffer_locate(const struct host_buffer *buffer, uint32_t memory, uint32_t address, struct buffer_place *place);
/* Whether all of its padding is known. */
bool buffer_knows_padding(const struct host_buffer *buffer);
/* Whether it is known, and there may be some. */
bool buffer_has_padding(const struct host_buffer *buffer);
/* Sets the flag of each byte of the span that is known to be padding: between or after the pages, or outside the
 * logical shape. Leaves the other flags alone. */
void buffer_find_padding(const struct host_buffer *buffer, struct noc_span span, bool *padding);
/* "[3, 17]": the element that a byte is part of. NULL if it is padding, or if that is not known. */
const char *buffer_name_element(const struct host_buffer *buffer, struct buffer_place place, struct arena *arena);
/* A byte of the element with this row-major index. False if its place is not known. */
bool buffer_find_element(const struct host_buffer *buffer, uint64_t index, struct noc_span *span);
/* "'x', bfloat16 [64, 96] in DRAM, from ttnn.add at model.py:12". */
const char *buffer_describe(const struct host_buffer *buffer, struct arena *arena);

#endif
