/* writers.h: who last wrote each byte of a chip's memory, from one launch to the next: nobody, the host, or a statement
 * of a kernel. `struct writers writers = {0}` is a chip that nothing has written to. It borrows the images. */
#ifndef LLKFUZZ_HARNESS_CAPTURE_WRITERS_H
#define LLKFUZZ_HARNESS_CAPTURE_WRITERS_H

#include "harness/program/kernels.h"

enum { WRITER_NOBODY, WRITER_HOST, WRITER_FIRST_KERNEL };

struct writer {
    uint32_t launch, worker;
    const struct kernel_image *image;
    struct noc_site site;
};

struct writers {
    struct writer *kernels; /* stb_ds array */
    /* The rest is private. */
    struct index_map blocks;
    uint32_t **mixed;
};

/* Returns its number. */
uint32_t writers_add(struct writers *writers, struct writer writer);
void writers_note(struct writers *writers, struct noc_span span, uint32_t number);
/* Gives the number of each byte's writer. */
void writers_find(const struct writers *writers, struct noc_span span, uint32_t *numbers);
/* How many of the span's first bytes have the same writer as the first, which `*number` gets. */
uint32_t writers_run(const struct writers *writers, struct noc_span span, uint32_t *number);
void writers_free(struct writers *writers);

/* NULL for nobody and the host. */
static inline const struct writer *writers_kernel(const struct writers *writers, uint32_t number)
{
    return number >= WRITER_FIRST_KERNEL ? &writers->kernels[number - WRITER_FIRST_KERNEL] : NULL;
}

#endif
