/* draws.h: the choices that make one op call. Each is known by the place in the description that draws it, and not by
 * its turn, so that changing one leaves the others alone. 0 is always the plainest option. `struct draws draws = {0}`
 * makes the plainest call. The bytes are borrowed. */
#ifndef LLKFUZZ_GENERATORS_CALLS_DRAWS_H
#define LLKFUZZ_GENERATORS_CALLS_DRAWS_H

#include "base/memory.h"
#include "generators/choice.h"

struct draw {
    uint64_t key;
    uint32_t value;
};

/* The lists are stb_ds arrays. */
struct draws {
    const uint8_t *bytes; /* a fuzzer's. If there are none, the choices are those that are `given`, or else 0 */
    size_t size;
    const struct draw *given;
    struct draw *made; /* those that were not 0, in order. The caller frees it */
};

/* Returns a value in [0, count). count must be positive. */
uint32_t draws_take(struct draws *draws, uint64_t key, uint32_t count);

/* If the call that these choices make still fails, gives the choices that it really made, which the caller then owns.
 */
typedef bool draws_test(void *context, const struct draw *given, struct draw **made);

/* Makes choices plainer, many at a time and then singly, for as long as the test holds and `*is_spent` does not. */
void draws_shrink(struct draw **draws, draws_test *test, void *context, const bool *is_spent);

#endif
