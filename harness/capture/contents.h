/* contents.h: a chip's memory between launches, with who wrote each byte and what the host knows of its buffers.
 * `struct contents contents = {{grid}}` is a fresh chip's. It owns all that it holds, but for the kernels' images. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_CONTENTS_H
#define LLKFUZZ_HARNESS_CAPTURE_CONTENTS_H

#include "harness/capture/host.h"
#include "harness/capture/writers.h"
#include "harness/explore/trial.h"

struct contents {
    struct host host;
    struct storage memory;
    struct writers writers;
    struct writers recent; /* what the host has written since the last launch */
    /* What contents_read last gave, as stb_ds arrays with an entry for each byte. */
    struct contents_read {
        uint8_t *bytes, *unknown_flags; /* a byte that nothing wrote has MARK_UNWRITTEN */
        uint32_t *writers;
        bool *padding;
        uint8_t element_unknown; /* all those of the bytes that are not padding */
        uint32_t launch;         /* the latest that wrote any, or 0 */
    } read;
};

void contents_free(struct contents *contents);
/* As the host. */
void contents_write(struct contents *contents, struct noc_span span, const void *bytes);
/* After each launch, whether or not it was run. */
void contents_end_launch(struct contents *contents);
const struct contents_read *contents_read(struct contents *contents, struct noc_span span);

/* Notes what a trial of launch `number` wrote. `images` has one for each of its kernels. Returns the parts of the
 * launch's outputs and inputs round those bytes, as an stb_ds array. */
struct noc_span *contents_note_writers(struct contents *contents, uint32_t number, const struct noc_trial *trial,
                                       struct kernel_image *const *images);
/* A hash of the known elements in those parts, whatever their order. */
uint64_t contents_hash(struct contents *contents, const struct noc_span *parts);

#endif
