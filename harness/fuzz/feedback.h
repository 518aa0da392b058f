/* feedback.h: what one run did in the code under test, as a list of features. llkfuzz's own code is not instrumented,
 * so it cannot drown them. A guest's comparison counts by its source line, so that the many images and variants that
 * hold one line of the library share its features. Belongs to one host thread; a zeroed one is ready. */
#ifndef LLKFUZZ_HARNESS_FUZZ_FEEDBACK_H
#define LLKFUZZ_HARNESS_FUZZ_FEEDBACK_H

#include "arch/riscv/hart.h"
#include "base/memory.h"
#include "generators/choice.h"
#include "harness/debug/binary.h"

/* An engine clears and scans a counter for every feature on each run, so there are no more than a job can use. */
enum { FEEDBACK_FEATURES = 1 << 14, FEEDBACK_OPERANDS_MAX = 16, FEEDBACK_RIVALS_MAX = 32 };

struct feedback {
    uint32_t count;
    uint16_t features[FEEDBACK_FEATURES]; /* those of this run, each once */
    uint8_t present[FEEDBACK_FEATURES];
    /* Values that the target gave the guest, and what the guest compared them with. */
    uint32_t operand_count, operands[FEEDBACK_OPERANDS_MAX];
    uint32_t rival_count;
    struct {
        uint32_t operand, value;
    } rivals[FEEDBACK_RIVALS_MAX];
    bool is_replay;          /* the input is not an engine's, and must not be passed over */
    struct watched **images; /* stb_ds array */
};

/* For a key whose low bits are already well mixed. */
static inline void feedback_add_mixed(struct feedback *feedback, uint64_t key)
{
    uint16_t feature = (uint16_t)(key % FEEDBACK_FEATURES);
    if (!feedback->present[feature]) {
        feedback->present[feature] = 1;
        feedback->features[feedback->count++] = feature;
    }
}

static inline void feedback_add(struct feedback *feedback, uint64_t key)
{
    feedback_add_mixed(feedback, choice_mix(key));
}

/* A key for a string, which may be NULL, within `scope`. */
uint64_t feedback_key(uint64_t scope, const char *string);
/* Keeps only the first `count` features, and forgets the operands. Each run starts from 0. */
void feedback_rewind(struct feedback *feedback, uint32_t count);
void feedback_free(struct feedback *feedback);

/* A watcher for the code of `binary`, which it borrows. It lives as long as the feedback. */
const struct hart_watcher *feedback_watch(struct feedback *feedback, struct binary *binary);

#endif
