/* The targets and the mutator, as libFuzzer calls them. */
#include <string.h>

#include "harness/fuzz/engines/adapter.h"

int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t size_max, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second, size_t second_size,
                                 uint8_t *out, size_t size_max, unsigned seed);

/* libFuzzer clears and reads whatever lies in this section. */
static uint8_t counters[FEEDBACK_FEATURES] __attribute__((used, aligned(64), section("__libfuzzer_extra_counters")));
static struct mutation_table *mutations;

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    mutations = adapter_open((*argv)[0]);
    /* Runs of one op share their images, and so the processor's caches. libFuzzer soon moves on to another input; AFL++
     * stays long with each, and so needs the mutations to move. */
    mutations->stays_with_op = mutations->genes_max == 1;
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    adapter_run(bytes, size, counters);
    return 0;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_size, const uint8_t *second, size_t second_size,
                                 uint8_t *out, size_t size_max, unsigned seed)
{
    uint8_t bytes[MUTATOR_BYTES_MAX];
    size_t size = first_size < sizeof bytes ? first_size : sizeof bytes;
    memcpy(bytes, first, size);
    size = mutator_mutate(mutations, seed, bytes, size, second, second_size);
    size = size < size_max ? size : size_max;
    memcpy(out, bytes, size);
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t size_max, unsigned seed)
{
    return LLVMFuzzerCustomCrossOver(bytes, size, NULL, 0, bytes, size_max, seed);
}
