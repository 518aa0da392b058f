/* choice.h: the only source of variation in a case. Generators draw from it, so its bytes replay a run. When the bytes
 * are spent it goes on from its seed or, with no seed, yields 0, the plainest option, which makes every prefix a case
 * too. The bytes are borrowed. */
#ifndef LLKFUZZ_GENERATORS_CHOICE_H
#define LLKFUZZ_GENERATORS_CHOICE_H

#include <stddef.h>
#include <stdint.h>

struct choices {
    const uint8_t *bytes;
    size_t size, used;
    uint64_t stream; /* 0 for none */
};

/* SplitMix64's finaliser. */
static inline uint64_t choice_mix(uint64_t value)
{
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9u;
    value = (value ^ value >> 27) * 0x94D049BB133111EBu;
    return value ^ value >> 31;
}

static inline struct choices choices_from_seed(uint64_t seed)
{
    return (struct choices){.stream = choice_mix(seed + 1) | 1};
}

/* Returns a value in [0, count). count must be positive. */
static inline uint32_t choice_draw(struct choices *from, uint32_t count)
{
    if (from->used >= from->size && from->stream) {
        /* An even step keeps the stream odd, and so never 0. */
        from->stream += 0x3C6EF372FE94F82Au;
        return (uint32_t)((choice_mix(from->stream) >> 32) * count >> 32);
    }
    uint32_t value = 0;
    for (uint32_t range = count - 1; range && from->used < from->size; range >>= 8) {
        value = value << 8 | from->bytes[from->used++];
    }
    return value % count;
}

#endif
