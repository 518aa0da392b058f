/* The mutator, as a library that afl-fuzz loads. It reads the mutation table from the job's shared state. */
#include <stdio.h>
#include <string.h>

#include "harness/fuzz/shared_state.h"

struct plugged {
    struct shared_state shared;
    uint64_t seed;
    uint8_t bytes[MUTATOR_BYTES_MAX];
};

void *afl_custom_init(void *engine, unsigned seed);
size_t afl_custom_fuzz(void *context, uint8_t *bytes, size_t size, uint8_t **out, uint8_t *other, size_t other_size,
                       size_t size_max);
void afl_custom_deinit(void *context);

void *afl_custom_init(void *engine, unsigned seed)
{
    struct plugged *plugged = memory_new(1, sizeof *plugged);
    struct error error;
    (void)engine;
    plugged->seed = (uint64_t)seed << 32;
    if (!shared_state_join(&plugged->shared, getenv(SHARED_STATE_VARIABLE) ? getenv(SHARED_STATE_VARIABLE) : "",
                           &error)) {
        fprintf(stderr, "llkfuzz: %s\n  start AFL++ with `llkfuzz fuzz --engine afl`\n", error.cause);
        exit(2);
    }
    return plugged;
}

size_t afl_custom_fuzz(void *context, uint8_t *bytes, size_t size, uint8_t **out, uint8_t *other, size_t other_size,
                       size_t size_max)
{
    struct plugged *plugged = context;
    size = size < MUTATOR_BYTES_MAX ? size : MUTATOR_BYTES_MAX;
    memcpy(plugged->bytes, bytes, size);
    size = mutator_mutate(&plugged->shared.memory->mutations, plugged->seed++, plugged->bytes, size, other,
                          other ? other_size : 0);
    *out = plugged->bytes;
    return size < size_max ? size : size_max;
}

void afl_custom_deinit(void *context)
{
    shared_state_close(&((struct plugged *)context)->shared);
    free(context);
}
