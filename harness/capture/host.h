/* host.h: what the host knew at a launch and a card would not: the op, the script's line and the live buffers.
 * harness/simulator/observer.py tells it in notes, which the journal keeps. Each is a JSON object with one of these
 * keys, in which a KEY is [whether in DRAM, address]:
 *
 *     buffer    {dram, address, bank_bytes, variable}; with page_bytes, page_stride, sharded and runs, if its pages are
 *               known; with dtype, shape and tiled, if its tensor is; and with fresh, if it was allocated since the
 * last launch. A run is [x, y, offset, first page, count, step between the pages' numbers], where x is a logical column
 * or a DRAM bank. freed     a list of KEYs, or "all" variable  a new name for the buffer whose KEY is `of` launch {op,
 * operation, file, line, inputs, outputs, arguments, knows_buffers, failure}, any of which may be absent returned  the
 * op that made the last launch is over, and the script has these: a list of [in DRAM, address, shape]
 *
 * `struct host host = {grid}` knows nothing. It owns its buffers and strings. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_HOST_H
#define LLKFUZZ_HARNESS_CAPTURE_HOST_H

#include "arch/noc/grid.h"
#include "base/place.h"
#include "harness/program/buffer.h"

struct host_launch {
    const char *op;             /* "ttnn.add"; or, if the script called none, the device operation. NULL if not known */
    const char *operation;      /* "BinaryNgDeviceOperation", or NULL */
    struct place place;         /* in the script; its file may be NULL */
    uint64_t *inputs, *outputs; /* the operation's, as stb_ds arrays of host_key */
    uint64_t *arguments;        /* likewise, the tensors that the script gave the op */
    bool knows_buffers;         /* `buffers` has all that are live */
    const char *failure;        /* why it has not, or NULL */
};

struct host {
    const struct noc_grid *grid;
    struct host_launch launch; /* the next. Its strings last until the host is freed */
    bool is_current;           /* the latest launch knew its buffers. If not, none is found */
    struct host_entry {
        struct host_buffer buffer, told; /* the latter is as the notes have it */
        bool is_fresh;                   /* it was allocated since the last launch */
        bool was_operand;                /* some launch has had it as an input or an output */
        bool is_ops_own;                 /* the op under way allocated it */
        bool has_marked_padding;         /* for whoever marks it; cleared when the host writes the buffer */
        struct arena arena;
    } * buffers;               /* stb_ds array, in order of key */
    bool has_returned;         /* the last note said so */
    uint64_t *returned;        /* stb_ds array of the keys in that note */
    struct host_buffer *freed; /* stb_ds array of the last few, the latest last, without their runs */
    struct arena arena;
};

static inline uint64_t host_key(bool in_dram, uint32_t address)
{
    return (uint64_t)in_dram << 32 | address;
}

/* False if the note is not of the form above. */
bool host_take_note(struct host *host, const char *note, size_t size);
/* Whether the note says that an op has returned, so that its last launch must be run before the note is taken. */
bool host_note_ends_op(const char *note, size_t size);
/* The host writes there. It may have put a new tensor in an old one's place, which no note shows until the script uses
 * it. So until a launch takes the buffer, or a note names it, only its extent is known. */
void host_see_write(struct host *host, struct noc_span span);
/* Around each launch. Its buffers stay. */
void host_begin_launch(struct host *host);
void host_end_launch(struct host *host);
void host_free(struct host *host);

/* The buffer for which a byte is reserved, or NULL. Valid until the next note. */
const struct host_buffer *host_buffer_at(const struct host *host, uint32_t memory, uint32_t address);
/* NULL if no live buffer has the key. */
const struct host_buffer *host_find(const struct host *host, uint64_t key);
/* From 0; INDEX_NONE if the buffer is not among the keys. */
uint32_t host_position(const uint64_t *keys, const struct host_buffer *buffer);
/* Sets a flag for each byte of the span: whether it is known to be padding. */
void host_find_padding(const struct host *host, struct noc_span span, bool *padding);
/* "ttnn.add at model.py:12", or as much of that as is known; NULL if nothing is. */
const char *host_name_launch(const struct host_launch *launch, struct arena *arena);

#endif
