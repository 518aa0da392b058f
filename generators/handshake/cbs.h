/* cbs.h: the programs of generators/kernels/noc/cbs.cpp, in which two RISCs of one core pass pages through a circular
 * buffer, in blocks of different sizes. All of them are correct. */
#ifndef LLKFUZZ_GENERATORS_HANDSHAKE_CBS_H
#define LLKFUZZ_GENERATORS_HANDSHAKE_CBS_H

#include "base/chip.h"
#include "base/text.h"
#include "generators/kernels/noc/cb_list.h"

/* What --only and `llkfuzz list ops` call them all. */
#define CBS_NAME "noc_cbs"
#define CBS_SUMMARY "each way to reserve, push, wait for and pop a circular buffer's pages, in blocks of several sizes"

struct cb_case {
    enum chip chip;
    enum cb_form form;
    uint32_t index, capacity, page_bytes;
    uint32_t pushed, popped; /* pages at a time */
    uint32_t pages;          /* in all */
    uint32_t tensor_pages;   /* of the buffers `from` and `to`, both on worker (1, 0); a multiple of the capacity */
    bool swaps_riscs;
};

/* False past the chip's last. */
bool cb_case_at(enum chip chip, uint32_t number, struct cb_case *description);
/* As a program case. */
void cb_write(const struct cb_case *description, struct text *text);

#endif
