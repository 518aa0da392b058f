/* mismatch.h: finds a unit of one worker's coprocessor that is set up for something else than it works on: another
 * format or tile shape than the circular buffer's, another op than the one that runs, or another section of Dest. It
 * follows the events of one run with asserts off, on Wormhole or Blackhole, and knows of the kernel only its circular
 * buffers and the call stack of each event. It borrows the buffers and the call stacks. */
#ifndef LLKFUZZ_ORACLES_MISMATCH_MISMATCH_H
#define LLKFUZZ_ORACLES_MISMATCH_MISMATCH_H

#include "arch/tables/formats.h"
#include "oracles/hazards/violation.h"

extern const struct hardware_rule mismatch_rules[];

/* As the host declared it. Several may share their bytes. */
struct circular_buffer {
    uint32_t index, address, size_bytes;
    enum format format;
    uint32_t face_rows, faces;
};

/* Of those that one statement shows, the earliest here is the likeliest to explain the others. */
enum mismatch_kind {
    MISMATCH_NO_INIT,
    MISMATCH_OTHER_INIT,
    MISMATCH_UNPACKER_MODE,
    MISMATCH_EDGE_MASK,
    MISMATCH_ACCUMULATION,
    MISMATCH_UNPACKER_FORMAT,
    MISMATCH_PACKER_FORMAT,
    MISMATCH_MATH_FORMAT,
    MISMATCH_DEST_WIDTH,
    MISMATCH_UNPACKER_SHAPE,
    MISMATCH_PACKER_SHAPE,
    MISMATCH_STALE_ROWS,
    MISMATCH_DEST_INDEX,
    MISMATCH_DEST_NOT_ACQUIRED,
    MISMATCH_DEST_NOT_AWAITED,
    MISMATCH_KIND_COUNT,
};

extern const struct mismatch_info {
    enum verdict verdict;
    const char *rule;
    const char *class; /* is in findings' ids and users' waivers: never change one */
    const char *fix;
} mismatch_infos[MISMATCH_KIND_COUNT];

enum { MISMATCH_WORDS_MAX = 240 };

struct mismatch {
    enum mismatch_kind kind;
    enum thread thread;
    const struct call_stack *at;    /* the work */
    const struct call_stack *by;    /* what had set the unit up; may be NULL */
    char words[MISMATCH_WORDS_MAX]; /* the rest of a sentence whose subject is the call at `at` */
};

struct mismatch_oracle;

struct mismatch_oracle *mismatch_oracle_new(enum chip chip);
void mismatch_oracle_free(struct mismatch_oracle *oracle);

/* Before each run. */
void mismatch_begin(struct mismatch_oracle *oracle, const struct circular_buffer *buffers, size_t count);
/* `at` is the call stack of the access, or of the push that led to the event. */
void mismatch_see(struct mismatch_oracle *oracle, const struct event *event, const struct call_stack *at);
/* An stb_ds array, in the order met, with one for each kind and call stack. */
const struct mismatch *mismatch_found(const struct mismatch_oracle *oracle);

#endif
